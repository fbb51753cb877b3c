import type { Recap, RecapHolding } from './shape.js'

export type HoldingChanges = Pick<Recap, 'gained' | 'lost' | 'changed'>

/** Compares the two ends of a range, so what was both gained and lost within it does not show. */
export function compareHoldings(
  before: readonly RecapHolding[],
  after: readonly RecapHolding[],
): HoldingChanges {
  const changed = after.filter(({ key, level, mortgaged }) =>
    before.some((old) => old.key === key && (old.level !== level || old.mortgaged !== mortgaged)),
  )
  return { gained: surplus(after, before), lost: surplus(before, after), changed }
}

/** What the first list has more of than the second, the most valuable first. */
function surplus(holdings: readonly RecapHolding[], others: readonly RecapHolding[]): RecapHolding[] {
  return holdings
    .flatMap((holding) => {
      const count = holding.count - (others.find(({ key }) => key === holding.key)?.count ?? 0)
      return count > 0
        ? { ...holding, count, value: Math.round((holding.value * count) / holding.count) }
        : []
    })
    .sort((one, other) => other.value - one.value)
}
