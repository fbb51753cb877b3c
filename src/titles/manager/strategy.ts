import type { Action, Offer } from '../../engine/action.js'
import { record, type Values } from '../../engine/fields.js'
import { ifListed, listed, type Outlook } from '../../engine/outlook.js'
import type { Money } from '../../engine/state.js'
import { habitField } from '../../mechanics/advice/answers.js'
import { offersToCompleteGroups } from '../../mechanics/advice/bargaining.js'
import { propertyLimitFields } from '../../mechanics/advice/limits.js'
import { propertyOrders } from '../../mechanics/advice/orders.js'
import { Portfolio } from '../../mechanics/advice/portfolio.js'
import { playProperty } from '../../mechanics/advice/property-bot.js'
import { editions, type ManagerOptions } from './state.js'
import type { ManagerView } from './view.js'

type ManagerOutlook = Outlook<ManagerOptions, ManagerView>

/** Enough for a small fine; the large ones are met by mortgaging, which costs nothing here. */
const LEAST_RESERVE = 5_000

function portfolioOf(outlook: ManagerOutlook): Portfolio {
  return new Portfolio(outlook, editions[outlook.options.edition].plots)
}

/** Once rivals have built, their rents call for more cash in hand. */
function botReserve({ view, decision }: ManagerOutlook): Money {
  const threatened = view.deeds.some(({ owner, level }) => owner !== decision.seat && level > 0)
  return threatened ? 4 * LEAST_RESERVE : LEAST_RESERVE
}

function leaveExchange(portfolio: Portfolio, reserve: Money): Action | undefined {
  return ifListed(portfolio.outlook.decision, 'useCard') ?? portfolio.ifAffordable('payFee', reserve)
}

export function strategy(outlook: ManagerOutlook): Action {
  const portfolio = portfolioOf(outlook)
  const reserve = botReserve(outlook)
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
