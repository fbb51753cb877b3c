import type { Fragment, TransactionSql } from 'postgres'
import { type Clock, secondsAfter, secondsBetween } from '../../../infra/clock.js'
import type { Sql } from '../../../infra/database/connect.js'
import { raiseVersions } from '../store/change.js'
import { rewind } from './rewind.js'

/** A longer silence is an outage. */
const MAX_SECONDS_UNSEEN = 5 * 60
/** A heartbeat further in the future shows that the clock was put back. Processes that agree differ by less. */
export const MAX_SECONDS_BACK = 90

/**
 * Notes that some process is alive. After an outage, or if the clock was put back, the open deadlines first move
 * so that each keeps the time that it had left. Of several processes that notice together, one does that, and it
 * gets the seconds by which they moved.
 */
export async function beat(sql: Sql, clock: Clock): Promise<number> {
  // As a rule one statement: a process that froze inside a transaction would hold up the moves of all others.
  const at = clock()
  const routine = await sql`UPDATE heartbeat SET at = greatest(at, ${at}) WHERE ${isRecent(sql, at)}`
  if (routine.count > 0) return 0

  return sql.begin(async (tx) => {
    await tx`INSERT INTO heartbeat (at) VALUES (${at}) ON CONFLICT DO NOTHING`
    const [last] = await tx<{ at: Date }[]>`SELECT at FROM heartbeat FOR UPDATE`
    // Read under the lock, since a reading that had waited would look like a clock that was put back.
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

/** Each moves by the time that its clock ran unseen. */
async function extendDeadlines(tx: TransactionSql, lastSeen: Date, now: Date): Promise<void> {
  // In seconds, since adding days would follow the session's summer time.
  await tx`
    UPDATE decisions
    SET deadline = deadline + make_interval(secs => extract(epoch FROM ${now}::timestamptz - greatest(${lastSeen}, runs_from)))
    WHERE runs_from < ${now}`
  // A proposer's clock waits for the offer, which now ends later. A worker sets it anew.
  await tx`UPDATE decisions SET due_at = least(due_at, ${now}) WHERE for_offer`
}
