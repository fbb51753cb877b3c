import { DEFAULT_ROUND_CAP } from '../../engine/length.js'
import type { Title } from '../../engine/title.js'
import { serviceDeclined } from '../../mechanics/asking.js'
import { auctionEvents } from '../../mechanics/auction/events.js'
import { deckEvents, shuffleDeck } from '../../mechanics/cards/decks.js'
import { debtEvents } from '../../mechanics/debt/debt.js'
import { deedEvents } from '../../mechanics/deeds/events.js'
import { missedTurnEvents, playOrMissTurn } from '../../mechanics/missed-turns.js'
import { paid, payStartingCash } from '../../mechanics/money.js'
import { drawOrder } from '../../mechanics/order.js'
import { trackEvents } from '../../mechanics/track.js'
import { tradeEvents } from '../../mechanics/trade/events.js'
import { tradeItemsOf } from '../../mechanics/trade/goods.js'
import { netWorth, resign } from './bankruptcy.js'
import { briefings } from './briefings.js'
import { editionFor } from './edition.js'
import { cosmosEvents } from './events.js'
import { expert } from './strategy/expert.js'
import { holdings } from './holdings.js'
import { type CosmosState, type CosmosStep, editionOf, initialState, options } from './state.js'
import { payments, story } from './story.js'
import { orders, proposals, strategy } from './strategy/index.js'
import { glossary, rules } from './texts.js'
import { goods, steps } from './turn.js'
import { type CosmosView, view, viewSchema } from './view.js'

export const cosmos: Title<CosmosState, CosmosStep, CosmosView> = {
  id: 'cosmos',
  name: { ru: 'Космос 2000', en: 'Cosmos 2000' },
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
    serviceDeclined,
    ...trackEvents,
    ...deckEvents,
    ...deedEvents,
    ...auctionEvents,
    ...tradeEvents,
    ...debtEvents,
    ...missedTurnEvents,
    ...cosmosEvents,
  ],
  steps,
  briefings,
  initialState,
  setUp(context) {
    const { decks, startingCashForTwo, startingCashForMore } = editionOf(context.state)
    drawOrder(context)
    for (const deck of decks) shuffleDeck(context, deck)
    payStartingCash(context, context.state.players.length === 2 ? startingCashForTwo : startingCashForMore)
  },
  beginTurn: playOrMissTurn,
  resign,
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
