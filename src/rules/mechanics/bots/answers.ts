import type { z } from 'zod'
import { type Action, actionFor, type LegalAction } from '../../engine/action.js'
import { type Question, safeDefault } from '../../engine/decision.js'
import { oneOf } from '../../engine/fields.js'

export const habitField = oneOf(
  'Habit',
  'A standing answer to an offer: take it whenever the reserve allows, turn it down, or ask the player.',
  ['always', 'never', 'ask'],
)

export const discretionField = oneOf(
  'Discretion',
  'Who weighs a choice: the orders, as the standard bot would; nobody, as it is turned down; or the player.',
  ['auto', 'never', 'ask'],
)

export type Habit = z.output<typeof habitField>
export type Discretion = z.output<typeof discretionField>

/**
 * Follows a standing order: no answer for `ask`, the safe default for `never`, and otherwise the preferred action if
 * there is one.
 */
export function asOrdered(
  order: Habit | Discretion,
  question: Question,
  preferred: () => Action | undefined,
): Action | undefined {
  if (order === 'ask') return undefined
  return (order === 'never' ? undefined : preferred()) ?? safeDefault(question)
}

/** The first of those with the highest score. */
export function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  const scores = items.map(score)
  return items[scores.indexOf(Math.max(...scores))]
}

/** For a decision whose actions need no amount. */
export function bestAction(
  { actions }: Question,
  score: (action: LegalAction) => number,
): Action | undefined {
  const best = bestOf(actions, score)
  return best && actionFor(best)
}
