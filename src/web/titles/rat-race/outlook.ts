import type { ActionFragment, DecisionFragment, RacerFragment, RatRaceNeed } from '../../generated/graphql'

/** The totals of a balance sheet. */
export interface Totals {
  cash: number
  income: number
  expenses: number
  cashflow: number
}

const LUXURIES = ['car', 'flat', 'cottage', 'yacht', 'plane']
/** Which way cash goes in the actions that take a number of things at the decision's price. */
const DIRECTIONS: Record<string, number> = { buyShares: -1, buyDeputies: -1, sellShares: 1 }

export function totalsOf({ income, expenses, cashflow }: RacerFragment, cash: number): Totals {
  return { cash, income: income.total, expenses: expenses.total, cashflow }
}

export function cashDeltaOf({ sum }: DecisionFragment, action: ActionFragment, amount: number): number {
  return action.cashDelta ?? (DIRECTIONS[action.kind] ?? 0) * amount * (sum ?? 0)
}

/** The kind of thing that an action buys or parts with. */
function subjectOf({ kind, card }: DecisionFragment, action: ActionFragment): string | undefined {
  if (action.kind !== 'buy' && action.kind !== 'buyOnCredit') return action.target?.split('-')[0]
  return kind === 'whim' ? kind : card?.kind
}

/** The server gives the change in cashflow. A luxury makes it through expenses, and all else through income. */
export function totalsAfter(
  now: Totals,
  decision: DecisionFragment,
  action: ActionFragment,
  amount = 0,
): Totals {
  const change = action.cashflowDelta ?? 0
  const isExpense = LUXURIES.includes(subjectOf(decision, action) ?? '')
  return {
    cash: now.cash + cashDeltaOf(decision, action, amount),
    income: now.income + (isExpense ? 0 : change),
    expenses: now.expenses - (isExpense ? change : 0),
    cashflow: now.cashflow + change,
  }
}

/** The purchase that a job stands in the way of. It is not listed among the actions yet, but the details price it. */
export function purchaseAfterQuitting(now: Totals, decision: DecisionFragment, quit: ActionFragment): Totals {
  const sumOf = (key: string): number => decision.details.find((detail) => detail.key === key)?.amount ?? 0
  const cashDelta = sumOf('displaced') - sumOf('price')
  const cashflowDelta = sumOf('cashflowAfter') - now.cashflow + (quit.cashflowDelta ?? 0)
  return totalsAfter(now, decision, { ...quit, cashDelta, cashflowDelta })
}

/** The condition of moving up or of winning that an action would meet, other than a sum. */
export function needMet(
  racer: RacerFragment,
  decision: DecisionFragment,
  action: ActionFragment,
): RatRaceNeed | undefined {
  const gained =
    action.kind === 'quit' ? 'NO_JOB' : action.kind.startsWith('buy') && subjectOf(decision, action)
  if (!gained) return undefined
  return [...racer.lacksToMoveUp, ...racer.lacksToWin].find(({ need }) => need === gained.toUpperCase())?.need
}
