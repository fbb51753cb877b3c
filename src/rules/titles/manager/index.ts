import { DEFAULT_ROUND_CAP } from '../../engine/length.js'
import type { Title } from '../../engine/title.js'
import { auctionEvents } from '../../mechanics/auction/events.js'
import { buildingEvents } from '../../mechanics/buildings/events.js'
import { deckEvents, shuffleDeck } from '../../mechanics/cards/decks.js'
import { cardKept, cardPassed, cardReturned } from '../../mechanics/cards/kept.js'
import { debtEvents, openDebtOf } from '../../mechanics/debt/debt.js'
import { deedEvents, mortgageEvents } from '../../mechanics/deeds/events.js'
import { paid, payStartingCash } from '../../mechanics/money.js'
import { drawOrder } from '../../mechanics/order.js'
import { doubleRolled } from '../../mechanics/rolling.js'
import { trackEvents } from '../../mechanics/track.js'
import { tradeEvents } from '../../mechanics/trade/events.js'
import { tradeItemsOf } from '../../mechanics/trade/goods.js'
import { briefings } from './briefings.js'
import { editionFor } from './edition.js'
import { insolvency, netWorth } from './estate.js'
import { exchangeEvents } from './events.js'
import { expert } from './expert.js'
import { holdings } from './holdings.js'
import { presets } from './presets.js'
import { editionOf, initialState, type ManagerState, type ManagerStep, options } from './state.js'
import { payments, story } from './story.js'
import { orders, proposals, strategy } from './strategy.js'
import { glossary, rules } from './texts.js'
import { goods, steps } from './turn.js'
import { type ManagerView, view, viewSchema } from './view.js'

export const manager: Title<ManagerState, ManagerStep, ManagerView> = {
  id: 'manager',
  name: { ru: 'Менеджер', en: 'Manager' },
  rules,
  rulesVersion: 1,
  seats: { min: 2, max: 6 },
  roundCap: DEFAULT_ROUND_CAP,
  options,
  components: editionFor,
  presets,
  glossary,
  payments,
  story,

  events: [
    paid,
    doubleRolled,
    cardKept,
    cardPassed,
    cardReturned,
    ...trackEvents,
    ...deckEvents,
    ...deedEvents,
    ...mortgageEvents,
    ...buildingEvents,
    ...auctionEvents,
    ...tradeEvents,
    ...debtEvents,
    ...exchangeEvents,
  ],
  steps,
  briefings,
  initialState,
  setUp(context) {
    const { surprise, notice, startingCash } = editionOf(context.state)
    drawOrder(context)
    shuffleDeck(context, surprise)
    shuffleDeck(context, notice)
    payStartingCash(context, startingCash)
  },
  beginTurn: (context, seat) => context.next({ step: 'turn', seat }),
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
