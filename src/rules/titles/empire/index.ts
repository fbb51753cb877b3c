import { DEFAULT_ROUND_CAP } from '../../engine/length.js'
import type { Money } from '../../engine/state.js'
import type { Title } from '../../engine/title.js'
import { auctionEvents } from '../../mechanics/auction/events.js'
import { buildingEvents } from '../../mechanics/buildings/events.js'
import { deckEvents, shuffleDeck } from '../../mechanics/cards/decks.js'
import { cardKept, cardReturned } from '../../mechanics/cards/kept.js'
import { debtEvents, openDebtOf } from '../../mechanics/debt/debt.js'
import { deedEvents, mortgageEvents } from '../../mechanics/deeds/events.js'
import { missedTurnEvents, playOrMissTurn } from '../../mechanics/missed-turns.js'
import { paid, payStartingCash } from '../../mechanics/money.js'
import { drawOrder } from '../../mechanics/order.js'
import { doubleRolled } from '../../mechanics/rolling.js'
import { trackEvents } from '../../mechanics/track.js'
import { tradeEvents } from '../../mechanics/trade/events.js'
import { tradeItemsOf } from '../../mechanics/trade/goods.js'
import { briefings } from './briefings.js'
import { editionFor } from './edition.js'
import { insolvency, netWorth } from './estate.js'
import { flightEvents } from './flight-events.js'
import { fortuneEvents } from './fortune-events.js'
import { expert } from './expert.js'
import { holdings } from './holdings.js'
import { editionOf, type EmpireState, type EmpireStep, initialState, options } from './state.js'
import { payments, story } from './story.js'
import { orders, proposals, strategy } from './strategy.js'
import { glossary, rules } from './texts.js'
import { goods, steps } from './turn.js'
import { type EmpireView, view, viewSchema } from './view.js'

function startingCash(state: EmpireState): Money {
  const { startingCashForTwo, startingCashForThree, startingCashForMore } = editionOf(state)
  if (state.players.length === 2) return startingCashForTwo
  return state.players.length === 3 ? startingCashForThree : startingCashForMore
}

export const empire: Title<EmpireState, EmpireStep, EmpireView> = {
  id: 'empire',
  name: { ru: 'Империя', en: 'Empire' },
  rules,
  rulesVersion: 1,
  seats: { min: 2, max: 6 },
  roundCap: DEFAULT_ROUND_CAP,
  options,
  formerDefaults: { innerCircle: 'loop' },
  components: editionFor,
  glossary,
  payments,
  story,

  events: [
    paid,
    doubleRolled,
    cardKept,
    cardReturned,
    ...missedTurnEvents,
    ...trackEvents,
    ...deckEvents,
    ...deedEvents,
    ...mortgageEvents,
    ...buildingEvents,
    ...auctionEvents,
    ...tradeEvents,
    ...debtEvents,
    ...flightEvents,
    ...fortuneEvents,
  ],
  steps,
  briefings,
  initialState,
  setUp(context) {
    drawOrder(context)
    for (const deck of editionOf(context.state).decks) shuffleDeck(context, deck)
    payStartingCash(context, startingCash(context.state))
  },
  beginTurn: playOrMissTurn,
  resign: (context, seat) => insolvency.ruin(context, seat, openDebtOf(context.state, seat)),
  netWorth,
  holdings,
  tradable: (state) => tradeItemsOf(goods, state),

  viewSchema,
  view,
  strategy,
  expert,
  proposals,
  orders,
}
