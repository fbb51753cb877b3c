import type { Action } from '../../../engine/action.js'
import { safeDefault } from '../../../engine/decision.js'
import { ifListed } from '../../../engine/observation.js'
import { required } from '../../../engine/state.js'
import type { Portfolio } from '../../../mechanics/bots/portfolio.js'
import { buyByRaising } from '../../../mechanics/bots/property-bot.js'
import { editionFor } from '../edition.js'
import { secondRoll } from '../wheel.js'
import { gainsByOffer, planetWorth } from './dealing.js'
import { type CosmosObservation, insureByOdds, portfolioOf } from './risks.js'

export { proposals } from './dealing.js'
export { orders } from './orders.js'

export function strategy(observation: CosmosObservation): Action {
  return preferred(observation) ?? safeDefault(observation.decision)
}

/** The bot keeps no cash back: its planets are its reserve, since the bank buys them at their full price. */
function preferred(observation: CosmosObservation): Action | undefined {
  const { decision } = observation
  const portfolio = portfolioOf(observation)
  switch (decision.kind) {
    case 'purchase':
      return purchase(portfolio)
    case 'auction':
      return portfolio.bidUpTo(planetWorth(portfolio, portfolio.onSale))
    case 'bankPurchase':
      return required(decision.sum, 'price') < planetWorth(portfolio, portfolio.onSale)
        ? ifListed(decision, 'buy')
        : undefined
    case 'insurance':
      return insureByOdds(observation, 0)
    case 'casino':
      // The second roll is free, and as printed it wins 142 on average.
      return secondRoll(editionFor(observation.options).wheel).reduce((sum, each) => sum + each) > 0
        ? ifListed(decision, 'spin')
        : undefined
    case 'offer':
      return gainsByOffer(observation) ? ifListed(decision, 'accept') : undefined
    default:
      return undefined
  }
}

/** A declined planet may go to a rival for next to nothing, so cheaper ones are sold to pay for it. */
function purchase(portfolio: Portfolio): Action | undefined {
  const cheaper = portfolio.observation.decision.actions
    .filter(({ kind, cashDelta = 0 }) => kind === 'sell' && cashDelta < portfolio.onSale.price)
    .sort((a, b) => (a.cashDelta ?? 0) - (b.cashDelta ?? 0))
  return buyByRaising(portfolio, cheaper)
}
