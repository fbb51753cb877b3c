import { LRUCache } from 'lru-cache'
import { DAY, secondsBetween } from '../../../infra/clock.js'
import type { Sql } from '../../../infra/database/connect.js'
import { addAutomaticMoves, type Pace } from './held-games-store.js'
import type { Draft } from '../draft.js'
import { accountsOf } from '../game.js'

export const MAX_AUTOMATIC_MOVES_A_DAY = 100_000
const SECONDS_BETWEEN_SLOW_RUNS = 60

/**
 * The most automatic moves in one commit: a few rounds of orders and bots as a rule, and about one round under load.
 */
export const LONG_RUN = 60
export const SHORT_RUN = 10
/** Once a request's changes have led to this many, those of its further changes are left to a worker. */
export const MAX_IN_A_REQUEST = 120
/** After a change has left automatic moves undone, the account's changes get short runs for this long. */
const SHORT_RUNS_SECONDS = 1
/** After this many such changes in quick succession, all of the account's automatic moves are left to a worker. */
const MAX_HOLDS_IN_A_ROW = 3
/** A process stores an account's count once it has this many moves, so that few requests wait for that write. */
const MAX_UNSTORED_MOVES = 500

/** An account's automatic moves today, as far as this process knows. */
interface Usage {
  readonly day: number
  /** The total of all processes, as of this one's last write. */
  stored: number
  unstored: number
  /** The latest changes that left automatic moves undone: how many in a row, and when the last was. */
  holds?: { count: number; at: Date }
}

/**
 * Shares out automatic moves. A game draws on whichever of its accounts has used the fewest today, so it slows
 * down only when all of them are past their allowance.
 */
export class Allowances {
  private readonly usages = new LRUCache<string, Usage>({ max: 100_000 })

  constructor(
    private readonly sql: Sql,
    private readonly enforced: boolean,
  ) {}

  /** How many automatic moves may go into a change. The rest are held for a worker. */
  boundFor(draft: Draft, madeInRequest = 0): number {
    if (madeInRequest >= MAX_IN_A_REQUEST) return 0
    const { userId, moves } = this.leastUsed(draft)
    if (this.enforced && moves >= MAX_AUTOMATIC_MOVES_A_DAY) return 0
    const holds = recentHolds(this.usages.get(userId), draft.now)
    if (holds === 0) return LONG_RUN
    return holds < MAX_HOLDS_IN_A_ROW ? SHORT_RUN : 0
  }

  /** Counts the automatic moves of a change that was stored. It never fails, since the change stands. */
  async count(draft: Draft, runFor?: string): Promise<void> {
    const userId = runFor ?? this.leastUsed(draft).userId
    const day = dayOf(draft.now)
    const known = this.usages.get(userId)
    const usage: Usage = known?.day === day ? known : { day, stored: 0, unstored: 0 }
    this.usages.set(userId, usage)
    if (draft.isHeld && !runFor) usage.holds = { count: recentHolds(usage, draft.now) + 1, at: draft.now }
    usage.unstored += draft.automaticMoves
    if (!this.enforced || usage.unstored < MAX_UNSTORED_MOVES) return

    const moves = usage.unstored
    usage.unstored = 0
    usage.stored += moves
    usage.stored = await addAutomaticMoves(this.sql, userId, day, moves).catch(() => usage.stored)
  }

  /** The limits for the held games of accounts that are past their allowance. */
  pace(now: Date): Pace {
    const maxMoves = this.enforced ? MAX_AUTOMATIC_MOVES_A_DAY : Infinity
    return { day: dayOf(now), maxMoves, seconds: SECONDS_BETWEEN_SLOW_RUNS }
  }

  private leastUsed(draft: Draft): { userId: string; moves: number } {
    const day = dayOf(draft.now)
    let least = { userId: '', moves: Infinity }
    for (const userId of accountsOf(draft)) {
      const usage = this.usages.get(userId)
      const moves = usage?.day === day ? usage.stored + usage.unstored : 0
      if (moves < least.moves) least = { userId, moves }
    }
    return least
  }
}

function recentHolds(usage: Usage | undefined, now: Date): number {
  const holds = usage?.holds
  return holds && Math.abs(secondsBetween(holds.at, now)) < SHORT_RUNS_SECONDS ? holds.count : 0
}

function dayOf(moment: Date): number {
  return Math.floor(moment.getTime() / 1000 / DAY)
}
