import type { Games } from './games.js'

const IDLE_AFTER_MS = 3_000
/** Beside changes of games, background work gets an eighth of the process's time. */
const REST_PER_WORK = 7
const MAX_REST_MS = 200

/** Whether this process had changed no game for a while at this moment, by `performance.now()`. */
export function wasIdleAt(games: Games, moment: number): boolean {
  return moment - games.lastChangeAt > IDLE_AFTER_MS
}

/** For how many milliseconds background work in a busy process rests after working for so many. */
export function restAfter(workedMs: number): number {
  return Math.min(MAX_REST_MS, REST_PER_WORK * workedMs)
}
