import type { Action, Offer } from '../../engine/action.js'
import { flag, record, type Values } from '../../engine/fields.js'
import { ifListed, type Outlook } from '../../engine/outlook.js'
import type { Money } from '../../engine/state.js'
import { bestAction } from '../../mechanics/advice/answers.js'
import { offersToCompleteGroups } from '../../mechanics/advice/bargaining.js'
import { propertyLimitFields } from '../../mechanics/advice/limits.js'
import { propertyOrders } from '../../mechanics/advice/orders.js'
import { Portfolio } from '../../mechanics/advice/portfolio.js'
import { playProperty, reserveAgainstRent } from '../../mechanics/advice/property-bot.js'
import { worthBuying } from '../../mechanics/advice/valuation.js'
import { objects } from './board.js'
import type { EmpireOptions } from './state.js'
import type { EmpireView } from './view.js'

type EmpireOutlook = Outlook<EmpireOptions, EmpireView>

const USUAL_RESERVE = 150

/** The best bargain among the free planets, or else the lowest freight. */
function leaveSubspace(portfolio: Portfolio): Action | undefined {
  return bestAction(portfolio.outlook.decision, ({ cell, cashDelta }) => {
    if (cashDelta !== undefined) return cashDelta
    const planet = portfolio.plot(cell)
    return portfolio.cash >= planet.price ? worthBuying(portfolio, planet) - planet.price : -planet.price / 2
  })
}

function seize(portfolio: Portfolio): Action | undefined {
  return bestAction(portfolio.outlook.decision, ({ cell }) => {
    const object = portfolio.plot(cell)
    const owner = portfolio.ownerOf(object.index)
    const breaksSystem = owner !== null && portfolio.completes(object, owner)
    return worthBuying(portfolio, object) + (breaksSystem ? object.price : 0)
  })
}

/** A decliner is fined if nobody bids, so the reserve is no reason to decline when no rival has cash to spare. */
function buyToEscapeFine(outlook: EmpireOutlook, portfolio: Portfolio): Action | undefined {
  const hasBidder = outlook.seats.some(({ index, cash }) => index !== portfolio.seat && cash > USUAL_RESERVE)
  const isFined = !hasBidder && outlook.view.players[portfolio.seat]?.coinUses === 0
  return isFined ? ifListed(outlook.decision, 'buy') : undefined
}

function ownChoice(outlook: EmpireOutlook, portfolio: Portfolio): Action | undefined {
  switch (outlook.decision.kind) {
    case 'subspace':
      return leaveSubspace(portfolio)
    case 'seizure':
      return seize(portfolio)
    case 'purchase':
      return buyToEscapeFine(outlook, portfolio)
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

export function strategy(outlook: EmpireOutlook): Action {
  const portfolio = new Portfolio(outlook, objects)
  return ownChoice(outlook, portfolio) ?? playProperty(portfolio, botReserve(portfolio))
}

export function proposals(outlook: EmpireOutlook): Offer[] {
  const portfolio = new Portfolio(outlook, objects)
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
  answer(outlook, { pickExit, pickSeizure }) {
    const { kind } = outlook.decision
    const isLeftToOrders = (kind === 'subspace' && pickExit) || (kind === 'seizure' && pickSeizure)
    return isLeftToOrders ? ownChoice(outlook, new Portfolio(outlook, objects)) : undefined
  },
})
