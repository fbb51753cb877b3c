import { DEFAULT_ROUND_CAP } from '../../engine/length.js'
import type { Title } from '../../engine/title.js'
import { serviceDeclined } from '../../mechanics/asking.js'
import { auctionEvents } from '../../mechanics/auction/events.js'
import { buildingEvents } from '../../mechanics/buildings/events.js'
import { deckEvents, shuffleDeck } from '../../mechanics/cards/decks.js'
import { debtEvents, openDebtOf } from '../../mechanics/debt/debt.js'
import { deedEvents, mortgageEvents } from '../../mechanics/deeds/events.js'
import { paid, payStartingCash } from '../../mechanics/money.js'
import { drawOrder } from '../../mechanics/order.js'
import { trackEvents } from '../../mechanics/track.js'
import { tradeEvents } from '../../mechanics/trade/events.js'
import { tradeItemsOf } from '../../mechanics/trade/goods.js'
import { briefings } from './briefings.js'
import { editionFor } from './edition.js'
import { estateEvents } from './estate-events.js'
import { moneyOf, netWorth } from './estate.js'
import { expert } from './expert.js'
import { holdings } from './holdings.js'
import { insolvency } from './insolvency.js'
import { insuranceEvents } from './insurance-events.js'
import { measureEvents } from './measures.js'
import { type BusinessState, type BusinessStep, editionOf, initialState, options } from './state.js'
import { payments, story } from './story.js'
import { orders, proposals, strategy } from './strategy.js'
import { estateTaxAssessed } from './tax.js'
import { glossary, rules } from './texts.js'
import { beginTurn, goods, steps } from './turn.js'
import { type BusinessView, view, viewSchema } from './view.js'

export const business: Title<BusinessState, BusinessStep, BusinessView> = {
  id: 'business',
  name: { ru: 'Бизнес', en: 'Business' },
  rules,
  rulesVersion: 1,
  seats: { min: 2, max: 6 },
  roundCap: DEFAULT_ROUND_CAP,
  options,
  components: editionFor,
  glossary,
  payments,
  story,

  events: [
    paid,
    ...trackEvents,
    ...deckEvents,
    ...deedEvents,
    ...mortgageEvents,
    ...buildingEvents,
    ...auctionEvents,
    ...tradeEvents,
    ...debtEvents,
    ...estateEvents,
    ...insuranceEvents,
    ...measureEvents,
    estateTaxAssessed,
    serviceDeclined,
  ],
  steps,
  briefings,
  initialState,
  setUp(context) {
    const { decks, startingCash } = editionOf(context.state)
    drawOrder(context)
    for (const deck of decks) shuffleDeck(context, deck)
    payStartingCash(context, startingCash)
  },
  beginTurn,
  resign: (context, seat) => insolvency.ruin(context, seat, openDebtOf(context.state, seat)),
  netWorth,
  holdings,
  tieBreak: moneyOf,
  tradable: (state) => tradeItemsOf(goods, state),

  viewSchema,
  view,
  strategy,
  expert,
  proposals,
  orders,
}
