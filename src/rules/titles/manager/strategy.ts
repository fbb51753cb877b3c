import type { Action, Offer } from '../../engine/action.js'
import { record, type Values } from '../../engine/fields.js'
import { ifListed, listed, type Observation } from '../../engine/observation.js'
import type { Money } from '../../engine/state.js'
import { habitField } from '../../mechanics/bots/answers.js'
import { offersToCompleteGroups } from '../../mechanics/bots/bargaining.js'
import { buildingLimitFields } from '../../mechanics/bots/building.js'
import { propertyLimitFields } from '../../mechanics/bots/limits.js'
import { propertyOrders } from '../../mechanics/bots/orders.js'
import { Portfolio } from '../../mechanics/bots/portfolio.js'
import { buyByRaising, playProperty } from '../../mechanics/bots/property-bot.js'
import { editionFor } from './edition.js'
import type { ManagerOptions } from './state.js'
import type { ManagerView } from './view.js'

type ManagerObservation = Observation<ManagerOptions, ManagerView>

function portfolioOf(observation: ManagerObservation): Portfolio {
  return new Portfolio(observation, editionFor(observation.options).plots)
}

/** Until rivals build, mortgaging meets any debt at no cost. Then the bot keeps the highest rent of one branch. */
function botReserve({ view, decision, options }: ManagerObservation): Money {
  const threatened = view.deeds.some(({ owner, level }) => owner !== decision.seat && level > 0)
  return threatened ? Math.max(...editionFor(options).plots.map(({ rents }) => rents[1])) : 0
}

function leaveExchange(portfolio: Portfolio, reserve: Money): Action | undefined {
  return ifListed(portfolio.observation.decision, 'useCard') ?? portfolio.ifAffordable('payFee', reserve)
}

/** Mortgages to buy a plot that a rival could fight for. If none can, the auction will be cheaper. */
function buyAheadOfRivals(portfolio: Portfolio): Action | undefined {
  const { seat, observation } = portfolio
  const contested = observation.seats.some(
    ({ index, cash }) => index !== seat && cash >= portfolio.onSale.price / 2,
  )
  const spare = observation.decision.actions.filter(
    ({ kind, cell }) => kind === 'mortgage' && !portfolio.completes(portfolio.plot(cell), seat),
  )
  return contested ? buyByRaising(portfolio, spare) : undefined
}

export function strategy(observation: ManagerObservation): Action {
  const portfolio = portfolioOf(observation)
  const reserve = botReserve(observation)
  const purchase =
    observation.decision.kind === 'purchase' && reserve === 0 ? buyAheadOfRivals(portfolio) : undefined
  if (purchase) return purchase
  // Being held at the Exchange is bad while there are plots to buy. Afterwards it saves paying rent.
  const plotsLeft = observation.view.deeds.some(({ owner }) => owner === null)
  // A release card is worth the fee that it saves.
  const { exchangeFee } = editionFor(observation.options)
  return (
    (plotsLeft ? leaveExchange(portfolio, reserve) : undefined) ??
    playProperty(portfolio, reserve, exchangeFee)
  )
}

export function proposals(observation: ManagerObservation): Offer[] {
  return offersToCompleteGroups(portfolioOf(observation), botReserve(observation))
}

const limitFields = {
  ...propertyLimitFields,
  ...buildingLimitFields,
  leaveExchange: habitField
    .default('always')
    .describe('Whether to leave the Exchange at once, by card or fee, instead of trying for a double.'),
}

export const orders = propertyOrders<ManagerOptions, ManagerView, Values<typeof limitFields>>({
  limits: record('ManagerLimits', 'What standing orders may do in Manager.', limitFields),
  plots: (options) => editionFor(options).plots,
  usualReserve: (options) => Math.floor(editionFor(options).startingCash / 10),
  asks: ({ decision }, limits) =>
    limits.leaveExchange === 'ask' && Boolean(listed(decision, 'payFee') ?? listed(decision, 'useCard')),
  answer: (observation, limits, reserve) =>
    limits.leaveExchange === 'always' ? leaveExchange(portfolioOf(observation), reserve) : undefined,
})
