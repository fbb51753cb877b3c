import { lotDrawn } from '../../engine/core-events.js'
import { DEFAULT_ROUND_CAP } from '../../engine/length.js'
import { playerAt } from '../../engine/state.js'
import type { Title } from '../../engine/title.js'
import { serviceDeclined } from '../../mechanics/asking.js'
import { buildingEvents } from '../../mechanics/buildings/events.js'
import { deckEvents, shuffleDeck } from '../../mechanics/cards/decks.js'
import { debtEvents, openDebtOf } from '../../mechanics/debt/debt.js'
import { deedEvents, mortgageEvents } from '../../mechanics/deeds/events.js'
import { missedTurnEvents, playOrMissTurn } from '../../mechanics/missed-turns.js'
import { paid, payStartingCash } from '../../mechanics/money.js'
import { drawOrder } from '../../mechanics/order.js'
import { trackEvents } from '../../mechanics/track.js'
import { tradeEvents } from '../../mechanics/trade/events.js'
import { tradeItemsOf } from '../../mechanics/trade/goods.js'
import { briefings } from './briefings/index.js'
import { turnoverRecorded } from './drawing.js'
import { editionFor } from './edition.js'
import { insolvency, netWorth } from './estate.js'
import { expert } from './expert/index.js'
import { holdingsOf } from './holdings.js'
import { COLOURS } from './market/colours.js'
import { marketEvents } from './market/events.js'
import { dealHand, handEvents } from './market/hands.js'
import { grantShares } from './market/shares.js'
import { payments } from './payments.js'
import { rouletteEvents } from './roulette/events.js'
import { type BusinessmanState, type BusinessmanStep, editionOf, initialState, options } from './state.js'
import { story } from './story.js'
import { orders, proposals, strategy } from './strategy/index.js'
import { glossary, rules } from './texts.js'
import { goods, steps } from './turn.js'
import { type BusinessmanView, view, viewSchema } from './view.js'

export const businessman: Title<BusinessmanState, BusinessmanStep, BusinessmanView> = {
  id: 'businessman',
  name: { ru: 'Бизнесмен', en: 'Businessman' },
  rules,
  rulesVersion: 2,
  seats: { min: 2, max: 6 },
  roundCap: DEFAULT_ROUND_CAP,
  options,
  components: editionFor,
  glossary,
  payments,
  story,

  events: [
    paid,
    serviceDeclined,
    lotDrawn,
    turnoverRecorded,
    ...marketEvents,
    ...handEvents,
    ...rouletteEvents,
    ...missedTurnEvents,
    ...trackEvents,
    ...deckEvents,
    ...deedEvents,
    ...mortgageEvents,
    ...buildingEvents,
    ...tradeEvents,
    ...debtEvents,
  ],
  steps,
  briefings,
  initialState,
  setUp(context) {
    const { decks, startingCash } = editionOf(context.state)
    drawOrder(context)
    for (const deck of decks) shuffleDeck(context, deck)
    payStartingCash(context, startingCash)
    for (const seat of context.state.order) {
      for (const colour of COLOURS) grantShares(context, seat, colour, 1)
      dealHand(context, seat)
    }
  },
  beginTurn: playOrMissTurn,
  resign: (context, seat) => insolvency.ruin(context, seat, openDebtOf(context.state, seat)),
  netWorth,
  holdings: holdingsOf,
  tradable: (state) => tradeItemsOf(goods, state),

  viewSchema,
  view,
  hiddenHand: (state, seat) => playerAt(state, seat).hand,
  strategy,
  expert,
  proposals,
  orders,
}
