import type { Bundle, Offer } from '../../../engine/action.js'
import { listed } from '../../../engine/observation.js'
import { required, type Money } from '../../../engine/state.js'
import type { Portfolio } from '../../../mechanics/bots/portfolio.js'
import { worthAt } from '../../../mechanics/bots/valuation.js'
import { cellOfTarget, type Plot } from '../../../mechanics/deeds/deeds.js'
import { cashAtRisk, type CosmosObservation, portfolioOf } from './risks.js'

/** A planet's worth as a multiple of its price. It earns rent, is safe from the Pirates, and can be sold at cost. */
export const PLANET = 1.5
/** What an offer adds to a planet's worth, so that its owner gains too. */
const OFFER_MARKUP = 1.1
const ROUND_SUM = 10

export function planetWorth(portfolio: Portfolio, planet: Plot): Money {
  return worthAt(portfolio, planet, PLANET)
}

export function gainsByOffer(observation: CosmosObservation): boolean {
  const portfolio = portfolioOf(observation)
  const { give, take } = required(observation.decision.offer, 'offer')
  const cashWeight = 1 - cashAtRisk(observation, portfolio.seat)
  const worth = ({ items, cash }: Bundle): Money =>
    items.reduce(
      (sum, item) => sum + planetWorth(portfolio, portfolio.plot(cellOfTarget(item))),
      cash * cashWeight,
    )
  return worth(give) > worth(take)
}

/** With the Pirates a roll away, cash is better spent on a rival's planet, the dearest first. */
export function proposals(observation: CosmosObservation): Offer[] {
  const portfolio = portfolioOf(observation)
  const terms = listed(observation.decision, 'offer')?.offer
  if (!terms || (1 - cashAtRisk(observation, portfolio.seat)) * OFFER_MARKUP >= 1) return []
  return terms
    .tradable()
    .map(({ seat: to, item, cell }): Offer => {
      const cash =
        ROUND_SUM * Math.ceil((planetWorth(portfolio, portfolio.plot(cell)) * OFFER_MARKUP) / ROUND_SUM)
      return { to, give: { items: [], cash }, take: { items: [item], cash: 0 } }
    })
    .filter((offer) => terms.objection(offer) === null)
    .sort((a, b) => b.give.cash - a.give.cash)
    .slice(0, 1)
}
