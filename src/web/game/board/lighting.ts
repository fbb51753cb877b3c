import type { DecisionFragment } from '../../generated/graphql'
import type { Roll } from '../../titles/theme'
import { sortActions } from '../decision/sorting'

export interface Lighting {
  /** By cell: the sums of the dice that lead there. */
  reach: Map<number, number[]>
  /** The cells to choose from. */
  choices: number[]
  /** The cell that the question is about. */
  subject: number | null
  /** The cells whose figures have been changed. */
  edited: number[]
}

export const UNLIT: Lighting = { reach: new Map(), choices: [], subject: null, edited: [] }

/** Every sum from `least` to `most`, each moving a token `factor` times as far. */
export function rollsBetween(least: number, most: number, factor = 1): Roll[] {
  return Array.from({ length: most - least + 1 }, (_, more) => ({
    pips: least + more,
    steps: (least + more) * factor,
  }))
}

/** What a decision lights. An owner's dealings are open on most turns, so only a debt makes them the choice. */
export function lightingOf(
  { kind, cell: subject, actions }: Pick<DecisionFragment, 'kind' | 'cell' | 'actions'>,
  rolls: Roll[],
  endOf: (steps: number) => number | undefined,
): Lighting {
  const { deedActions } = sortActions(actions)
  const choices = actions
    .filter((action) => kind === 'debt' || !deedActions.includes(action))
    .flatMap(({ cell }) => (cell === null || cell === subject ? [] : [cell]))

  const reach = new Map<number, number[]>()
  for (const { pips, steps } of actions.some((action) => action.kind === 'roll') ? rolls : []) {
    const end = endOf(steps)
    if (end !== undefined) reach.set(end, [...(reach.get(end) ?? []), pips])
  }
  return { ...UNLIT, reach, choices: [...new Set(choices)], subject }
}

/** The sums that lead to a cell, in few characters: `7`, `2·6·10` or `9–12`. */
export function pipsLabel(pips: number[]): string {
  const [first = 0, last = 0] = [pips[0], pips.at(-1)]
  if (pips.length > 1 && last - first === pips.length - 1) return `${first}–${last}`
  return pips.length > 3 ? `${pips.slice(0, 3).join('·')}…` : pips.join('·')
}
