import { z } from 'zod'
import { oneOf } from './fields.js'
import type { CoreState, Length } from './state.js'

export const DEFAULT_ROUND_CAP = 500
const MAX_CIRCLES = 500
const ROUNDS_ALLOWED_FOR_A_LAP = 30

const circleKind = oneOf(
  'CircleKind',
  'What a circle is: a round, in which every seat has one turn, or a lap of the board by any token.',
  ['round', 'lap'],
)

const circles = z
  .int()
  .min(1)
  .max(MAX_CIRCLES)
  .describe('After how many circles the game is scored; null plays to the last survivor.')
  .nullable()
  .default(null)

/** The options that say when a game is scored. */
export function lengthOptions(circle: Length['circle'] = 'round'): {
  circles: typeof circles
  circle: z.ZodDefault<typeof circleKind>
} {
  return { circles, circle: circleKind.default(circle) }
}

/** The circle being played, from 1; in a finished game, the last one played. */
export function circleOf(state: CoreState): number {
  const { circles, circle } = state.options
  if (circle === 'round') return Math.max(1, state.round)
  return Math.min(mostLaps(state) + 1, circles ?? Infinity)
}

/** Why the game ends with the round just played, or null if it goes on. */
export function endingAfterRound(state: CoreState, roundCap: number): 'timeUp' | 'roundCap' | null {
  const { circles, circle } = state.options
  if (circles === null) return state.round >= roundCap ? 'roundCap' : null
  if (circle === 'round') return state.round >= circles ? 'timeUp' : null
  if (mostLaps(state) >= circles) return 'timeUp'
  return state.round >= Math.max(roundCap, circles * ROUNDS_ALLOWED_FOR_A_LAP) ? 'roundCap' : null
}

function mostLaps(state: CoreState): number {
  return Math.max(...state.players.map(({ laps }) => laps))
}
