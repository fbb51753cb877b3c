import type { Action, Offer } from '../../engine/action.js'
import { flag, record, type Values } from '../../engine/fields.js'
import { ifListed, listed, type Observation } from '../../engine/observation.js'
import type { Length, Money } from '../../engine/state.js'
import { bestAction } from '../../mechanics/bots/answers.js'
import { offersToCompleteGroups } from '../../mechanics/bots/bargaining.js'
import { buildingLimitFields } from '../../mechanics/bots/building.js'
import { mostToPay, propertyLimitFields } from '../../mechanics/bots/limits.js'
import { propertyOrders } from '../../mechanics/bots/orders.js'
import { Portfolio } from '../../mechanics/bots/portfolio.js'
import { playProperty, reserveAgainstRent } from '../../mechanics/bots/property-bot.js'
import { worthBuying } from '../../mechanics/bots/valuation.js'
import type { Plot } from '../../mechanics/deeds/deeds.js'
import { editionFor } from './edition.js'
import type { EmpireOptions } from './state.js'
import type { EmpireView } from './view.js'

type EmpireObservation = Observation<EmpireOptions, EmpireView>

function portfolioOf(observation: EmpireObservation): Portfolio {
  return new Portfolio(observation, editionFor(observation.options).objects)
}

function usualReserve(options: Length): Money {
  return Math.floor(editionFor(options).startingCashForMore / 10)
}

/** The best bargain among the free planets within `budget`, or else the lowest freight. */
function leaveSubspace(portfolio: Portfolio, budget: (planet: Plot) => Money): Action | undefined {
  return bestAction(portfolio.observation.decision, ({ cell, cashDelta }) => {
    if (cashDelta !== undefined) return cashDelta
    const planet = portfolio.plot(cell)
    return budget(planet) >= planet.price ? worthBuying(portfolio, planet) - planet.price : -planet.price / 2
  })
}

function seize(portfolio: Portfolio): Action | undefined {
  return bestAction(portfolio.observation.decision, ({ cell }) => {
    const object = portfolio.plot(cell)
    const owner = portfolio.ownerOf(object.index)
    const breaksSystem = owner !== null && portfolio.completes(object, owner)
    return worthBuying(portfolio, object) + (breaksSystem ? object.price : 0)
  })
}

/** A decliner is fined if nobody bids, so the reserve is no reason to decline when no rival has cash to spare. */
function buyToEscapeFine(observation: EmpireObservation, portfolio: Portfolio): Action | undefined {
  const hasBidder = observation.seats.some(
    ({ index, cash }) => index !== portfolio.seat && cash > usualReserve(observation.options),
  )
  const isFined = !hasBidder && observation.view.players[portfolio.seat]?.coinUses === 0
  return isFined ? ifListed(observation.decision, 'buy') : undefined
}

function ownChoice(observation: EmpireObservation, portfolio: Portfolio): Action | undefined {
  switch (observation.decision.kind) {
    case 'subspace':
      return leaveSubspace(portfolio, () => portfolio.cash)
    case 'seizure':
      return seize(portfolio)
    case 'purchase':
      return buyToEscapeFine(observation, portfolio)
    case 'turn':
      // Chronoclasm takes whatever is mortgaged, so redeeming comes before rockets and the reserve.
      return portfolio.ifAffordable('redeem', 0)
    default:
      return undefined
  }
}

function botReserve(portfolio: Portfolio): Money {
  return reserveAgainstRent(portfolio, usualReserve(portfolio.observation.options))
}

export function strategy(observation: EmpireObservation): Action {
  const portfolio = portfolioOf(observation)
  return ownChoice(observation, portfolio) ?? playProperty(portfolio, botReserve(portfolio))
}

export function proposals(observation: EmpireObservation): Offer[] {
  const portfolio = portfolioOf(observation)
  return offersToCompleteGroups(portfolio, botReserve(portfolio))
}

const limitFields = {
  ...propertyLimitFields,
  ...buildingLimitFields,
  pickExit: flag(
    'Whether to leave subspace by the best free planet, or else the lowest freight. False asks the player.',
  ).default(true),
  pickSeizure: flag(
    'Whether to take the most useful object when a card gives one of the neighbour’s. False asks the player.',
  ).default(true),
}

type Limits = Values<typeof limitFields>

/** Whether cash, mortgages and rockets might together pay for the object on sale. */
function couldBuy(portfolio: Portfolio): boolean {
  const { decision } = portfolio.observation
  const mortgages = decision.actions.filter(({ kind }) => kind === 'mortgage')
  const raisable = mortgages.reduce((sum, { cashDelta = 0 }) => sum + cashDelta, portfolio.cash)
  return raisable >= portfolio.onSale.price || listed(decision, 'sellBuilding') !== undefined
}

/** A decliner is fined if nobody bids, which orders cannot foresee. So they ask, if the player could avoid the fine. */
function risksFine(observation: EmpireObservation, limits: Limits, reserve: Money): boolean {
  const { decision, view } = observation
  if (decision.kind !== 'purchase' || view.players[decision.seat]?.coinUses !== 0) return false
  const portfolio = portfolioOf(observation)
  const object = portfolio.onSale
  return object.price > mostToPay(portfolio, limits, object, reserve) && couldBuy(portfolio)
}

export const orders = propertyOrders<EmpireOptions, EmpireView, Limits>({
  limits: record('EmpireLimits', 'What standing orders may do in Empire.', limitFields),
  plots: (options) => editionFor(options).objects,
  usualReserve,
  asks: risksFine,
  answer(observation, limits, reserve) {
    const { kind } = observation.decision
    const portfolio = portfolioOf(observation)
    if (kind === 'subspace' && limits.pickExit)
      return leaveSubspace(portfolio, (planet) => mostToPay(portfolio, limits, planet, reserve))
    return kind === 'seizure' && limits.pickSeizure ? seize(portfolio) : undefined
  },
})
