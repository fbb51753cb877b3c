import type { Fragment, TransactionSql } from 'postgres'
import { type Clock, secondsAfter, secondsBetween } from '../../../infra/clock.js'
import type { Sql } from '../../../infra/database/connect.js'
import { raiseVersions } from '../store/change.js'
import { rewind } from './rewind.js'

/** A longer gap between heartbeats counts as an outage. */
const MAX_SECONDS_UNSEEN = 5 * 60
/** A heartbeat further in the future shows that the clock was put back. Processes that agree differ by less. */
export const MAX_SECONDS_BACK = 90

/**
 * Records that some process is alive. After an outage, or if the clock was put back, the open deadlines first move so
 * that each keeps the time that it had left. If several processes notice together, one moves them, and it returns the
 * shift in seconds.
 */
export async function beat(sql: Sql, clock: Clock): Promise<number> {
  // The usual beat is one statement, since a process that froze inside a transaction would block all moves.
  const at = clock()
  const routine = await sql`UPDATE heartbeat SET at = greatest(at, ${at}) WHERE ${isRecent(sql, at)}`
  if (routine.count > 0) return 0

  return sql.begin(async (tx) => {
    await tx`INSERT INTO heartbeat (at) VALUES (${at}) ON CONFLICT DO NOTHING`
    const [last] = await tx<{ at: Date }[]>`SELECT at FROM heartbeat FOR UPDATE`
    // Read the time after taking the lock: a time read before the wait would look like a clock that was put back.
    const now = clock()
    const gap = last ? secondsBetween(last.at, now) : 0
    if (!last || (gap >= -MAX_SECONDS_BACK && gap <= MAX_SECONDS_UNSEEN)) return 0

    // The work grows with the number of games, and no process can serve until it is done.
    await tx`SET LOCAL statement_timeout = 0`
    await raiseVersions(tx, tx`status = 'ACTIVE'`)
    await (gap > 0 ? extendDeadlines : rewind)(tx, last.at, now)
    await tx`UPDATE heartbeat SET at = ${now}`
    return gap
  })
}

/** Whether a beat at this moment would leave the deadlines where they are. */
export async function isHeartbeatRecent(sql: Sql, now: Date): Promise<boolean> {
  return (await sql`SELECT FROM heartbeat WHERE ${isRecent(sql, now)}`).count > 0
}

function isRecent(sql: Sql, now: Date): Fragment {
  return sql`at BETWEEN ${secondsAfter(now, -MAX_SECONDS_UNSEEN)} AND ${secondsAfter(now, MAX_SECONDS_BACK)}`
}

/** Moves each deadline later by the time that its clock ran during the outage. */
async function extendDeadlines(tx: TransactionSql, lastSeen: Date, now: Date): Promise<void> {
  // In seconds, since adding days would follow the session's summer time.
  await tx`
    UPDATE decisions
    SET deadline = deadline + make_interval(secs => extract(epoch FROM ${now}::timestamptz - greatest(${lastSeen}, runs_from)))
    WHERE runs_from < ${now}`
  // A proposer's clock waits for the offer, which now ends later, so have a worker recompute it.
  await tx`UPDATE decisions SET due_at = least(due_at, ${now}) WHERE for_offer`
}
