import { type Action, actionFor, type LegalAction } from '../../engine/action.js'
import { safeDefault } from '../../engine/decision.js'
import { ifListed } from '../../engine/observation.js'
import { required, type Money } from '../../engine/state.js'
import { isWorthAccepting } from './bargaining.js'
import type { Portfolio } from './portfolio.js'
import { isKey, worthBuying } from './valuation.js'

/**
 * The standard bot's answer to the decisions that property games share. Any other gets its safe default. `cardWorth`
 * is for a title in which kept cards can be traded.
 */
export function playProperty(portfolio: Portfolio, reserve: Money, cardWorth: Money = 0): Action {
  const { decision } = portfolio.observation
  return preferred(portfolio, reserve, cardWorth) ?? safeDefault(decision)
}

/** Cash to keep in hand: half of the worst rent on the board, since the rest can be raised. */
export function reserveAgainstRent(portfolio: Portfolio, least: Money): Money {
  return Math.max(least, ...portfolio.plots.map((plot) => portfolio.rentOn(plot) / 2))
}

function preferred(portfolio: Portfolio, reserve: Money, cardWorth: Money): Action | undefined {
  const { decision } = portfolio.observation
  switch (decision.kind) {
    case 'turn':
      return improve(portfolio, reserve)
    case 'purchase':
      return purchase(portfolio, reserve)
    case 'auction': {
      const plot = portfolio.onSale
      const spare = portfolio.cash - (isKey(portfolio, plot) ? 0 : reserve)
      return portfolio.bidUpTo(Math.min(worthBuying(portfolio, plot), spare))
    }
    case 'offer':
      return isWorthAccepting(portfolio, required(decision.offer, 'offer'), reserve, cardWorth)
        ? ifListed(decision, 'accept')
        : undefined
    default:
      return undefined
  }
}

/** Redeems the mortgages that break a complete group, then builds, then redeems the rest. */
function improve(portfolio: Portfolio, reserve: Money): Action | undefined {
  const redemptions = portfolio.affordable('redeem', reserve)
  const best =
    redemptions.find(({ cell }) => portfolio.completes(portfolio.plot(cell), portfolio.seat)) ??
    portfolio.affordable('build', reserve).at(-1) ??
    redemptions.at(-1)
  return best && actionFor(best)
}

function purchase(portfolio: Portfolio, reserve: Money): Action | undefined {
  const { decision } = portfolio.observation
  const plot = portfolio.onSale
  if (!isKey(portfolio, plot))
    return portfolio.cash - plot.price >= reserve ? ifListed(decision, 'buy') : undefined

  // To buy a plot that completes or blocks a group, the bot mortgages its isolated plots.
  const lone = decision.actions.filter(
    ({ kind, cell }) =>
      kind === 'mortgage' && portfolio.othersOwned(portfolio.plot(cell), portfolio.seat) === 0,
  )
  return buyByRaising(portfolio, lone)
}

/** Buys the plot on sale, or takes the first of these ways to raise its price if together they are enough. */
export function buyByRaising(portfolio: Portfolio, ways: readonly LegalAction[]): Action | undefined {
  const raisable = ways.reduce((sum, { cashDelta = 0 }) => sum + cashDelta, 0)
  const [first] = portfolio.cash + raisable >= portfolio.onSale.price ? ways : []
  return ifListed(portfolio.observation.decision, 'buy') ?? (first && actionFor(first))
}
