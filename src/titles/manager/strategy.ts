import type { Action, Offer } from '../../engine/action.js'
import { record, type Values } from '../../engine/fields.js'
import { ifListed, listed, type Outlook } from '../../engine/outlook.js'
import type { Money } from '../../engine/state.js'
import { habitField } from '../../mechanics/advice/answers.js'
import { offersToCompleteGroups } from '../../mechanics/advice/bargaining.js'
import { propertyLimitFields } from '../../mechanics/advice/limits.js'
import { propertyOrders } from '../../mechanics/advice/orders.js'
import { Portfolio } from '../../mechanics/advice/portfolio.js'
import { buyByRaising, playProperty } from '../../mechanics/advice/property-bot.js'
import { editions, type ManagerOptions } from './state.js'
import type { ManagerView } from './view.js'

type ManagerOutlook = Outlook<ManagerOptions, ManagerView>

/** Until rivals build, any debt can be met by mortgaging, which costs nothing here. */
const RESERVE_AGAINST_BUILDINGS = 20_000

function portfolioOf(outlook: ManagerOutlook): Portfolio {
  return new Portfolio(outlook, editions[outlook.options.edition].plots)
}

function botReserve({ view, decision }: ManagerOutlook): Money {
  const threatened = view.deeds.some(({ owner, level }) => owner !== decision.seat && level > 0)
  return threatened ? RESERVE_AGAINST_BUILDINGS : 0
}

function leaveExchange(portfolio: Portfolio, reserve: Money): Action | undefined {
  return ifListed(portfolio.outlook.decision, 'useCard') ?? portfolio.ifAffordable('payFee', reserve)
}

/** Mortgages to buy a plot that a rival could fight for. If none can, the auction will be cheaper. */
function buyAheadOfRivals(portfolio: Portfolio): Action | undefined {
  const { seat, outlook } = portfolio
  const contested = outlook.seats.some(
    ({ index, cash }) => index !== seat && cash >= portfolio.onSale.price / 2,
  )
  const spare = outlook.decision.actions.filter(
    ({ kind, cell }) => kind === 'mortgage' && !portfolio.completes(portfolio.plot(cell), seat),
  )
  return contested ? buyByRaising(portfolio, spare) : undefined
}

export function strategy(outlook: ManagerOutlook): Action {
  const portfolio = portfolioOf(outlook)
  const reserve = botReserve(outlook)
  const purchase =
    outlook.decision.kind === 'purchase' && reserve === 0 ? buyAheadOfRivals(portfolio) : undefined
  if (purchase) return purchase
  // The Exchange is a loss while there are plots to buy, and a shelter from rent afterwards.
  const plotsLeft = outlook.view.deeds.some(({ owner }) => owner === null)
  return (plotsLeft ? leaveExchange(portfolio, reserve) : undefined) ?? playProperty(portfolio, reserve)
}

export function proposals(outlook: ManagerOutlook): Offer[] {
  return offersToCompleteGroups(portfolioOf(outlook), botReserve(outlook))
}

const limitFields = {
  ...propertyLimitFields,
  leaveExchange: habitField
    .default('always')
    .describe('Whether to leave the Exchange at once, by card or fee, instead of trying for a double.'),
}

export const orders = propertyOrders<ManagerOptions, ManagerView, Values<typeof limitFields>>({
  limits: record('ManagerLimits', 'What standing orders may do in Manager.', limitFields),
  plots: ({ edition }) => editions[edition].plots,
  usualReserve: ({ edition }) => editions[edition].startingCash / 10,
  asks: ({ decision }, limits) =>
    limits.leaveExchange === 'ask' && Boolean(listed(decision, 'payFee') ?? listed(decision, 'useCard')),
  answer: (outlook, limits, reserve) =>
    limits.leaveExchange === 'always' ? leaveExchange(portfolioOf(outlook), reserve) : undefined,
})
