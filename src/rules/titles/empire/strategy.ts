import type { Action, Offer } from '../../engine/action.js'
import { flag, record, type Values } from '../../engine/fields.js'
import { ifListed, type Observation } from '../../engine/observation.js'
import type { Money } from '../../engine/state.js'
import { bestAction } from '../../mechanics/bots/answers.js'
import { offersToCompleteGroups } from '../../mechanics/bots/bargaining.js'
import { propertyLimitFields } from '../../mechanics/bots/limits.js'
import { propertyOrders } from '../../mechanics/bots/orders.js'
import { Portfolio } from '../../mechanics/bots/portfolio.js'
import { playProperty, reserveAgainstRent } from '../../mechanics/bots/property-bot.js'
import { worthBuying } from '../../mechanics/bots/valuation.js'
import { objects } from './board.js'
import type { EmpireOptions } from './state.js'
import type { EmpireView } from './view.js'

type EmpireObservation = Observation<EmpireOptions, EmpireView>

const USUAL_RESERVE = 150

/** The best bargain among the free planets, or else the lowest freight. */
function leaveSubspace(portfolio: Portfolio): Action | undefined {
  return bestAction(portfolio.observation.decision, ({ cell, cashDelta }) => {
    if (cashDelta !== undefined) return cashDelta
    const planet = portfolio.plot(cell)
    return portfolio.cash >= planet.price ? worthBuying(portfolio, planet) - planet.price : -planet.price / 2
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
    ({ index, cash }) => index !== portfolio.seat && cash > USUAL_RESERVE,
  )
  const isFined = !hasBidder && observation.view.players[portfolio.seat]?.coinUses === 0
  return isFined ? ifListed(observation.decision, 'buy') : undefined
}

function ownChoice(observation: EmpireObservation, portfolio: Portfolio): Action | undefined {
  switch (observation.decision.kind) {
    case 'subspace':
      return leaveSubspace(portfolio)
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
  return reserveAgainstRent(portfolio, USUAL_RESERVE)
}

export function strategy(observation: EmpireObservation): Action {
  const portfolio = new Portfolio(observation, objects)
  return ownChoice(observation, portfolio) ?? playProperty(portfolio, botReserve(portfolio))
}

export function proposals(observation: EmpireObservation): Offer[] {
  const portfolio = new Portfolio(observation, objects)
  return offersToCompleteGroups(portfolio, botReserve(portfolio))
}

const limitFields = {
  ...propertyLimitFields,
  pickExit: flag(
    'Whether to leave subspace by the best free planet, or else the lowest freight. False asks the player.',
  ).default(true),
  pickSeizure: flag(
    'Whether to take the most useful object when a card gives one of the neighbour’s. False asks the player.',
  ).default(true),
}

export const orders = propertyOrders<EmpireOptions, EmpireView, Values<typeof limitFields>>({
  limits: record('EmpireLimits', 'What standing orders may do in Empire.', limitFields),
  plots: () => objects,
  usualReserve: () => USUAL_RESERVE,
  answer(observation, { pickExit, pickSeizure }) {
    const { kind } = observation.decision
    const isLeftToOrders = (kind === 'subspace' && pickExit) || (kind === 'seizure' && pickSeizure)
    return isLeftToOrders ? ownChoice(observation, new Portfolio(observation, objects)) : undefined
  },
})
