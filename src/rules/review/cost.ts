import { knownPosition, sampleMatch } from '../bots/known-position.js'
import type { Action } from '../engine/action.js'
import type { Question } from '../engine/decision.js'
import type { Match } from '../engine/match.js'
import { chancesIn } from './chances.js'
import { meanOf, playToNextRoll } from './look-ahead.js'

/** Where chance has a say, a few trials find what may be costly, and fresh ones measure it. */
const FIRST_TRIALS = 3
const MEASURING_TRIALS = 24
/** A smaller difference is within the error of the estimates. */
export const MIN_COST = 0.01

/**
 * By how much the expert's action leaves a seat's chance higher than the played one does, or null if that is little or
 * unsure. Both are tried on positions drawn from what the seat knew, so hindsight plays no part.
 */
export async function costOf(
  match: Match,
  question: Question,
  actions: { played: Action; expert: Action },
  pause: () => Promise<void>,
): Promise<number | null> {
  const known = knownPosition(match, question.seat)
  let isRandom = question.kind === 'auction'
  let trials = 0

  function chanceAfter(action: Action, seed: string): number {
    const trial = sampleMatch(match.title, known, seed)
    isRandom = playToNextRoll(trial, question, action) || isRandom
    return chancesIn(trial.title, trial.state)[question.seat] ?? 0
  }
  async function measure(count: number): Promise<number[]> {
    const costs = []
    while (costs.length < count && (trials === 0 || isRandom)) {
      const seed = `${match.position.seq}:${trials++}`
      costs.push(chanceAfter(actions.expert, seed) - chanceAfter(actions.played, seed))
      await pause()
    }
    return costs
  }

  const first = meanOf(await measure(FIRST_TRIALS))
  if (first < MIN_COST) return null
  const costs = await measure(MEASURING_TRIALS)
  if (costs.length === 0) return first
  const mean = meanOf(costs)
  const error = Math.sqrt(meanOf(costs.map((cost) => (cost - mean) ** 2)) / (costs.length - 1))
  return mean - 2 * error >= MIN_COST ? mean : null
}
