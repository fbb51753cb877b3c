import type { Sql } from './connect.js'

/**
 * Notes that some process is alive. If none has been since before `outageBefore`, every open deadline first
 * moves by the time that its clock ran unseen. Of several processes that wake together, one does that.
 */
export async function beat(sql: Sql, now: Date, outageBefore: Date): Promise<void> {
  // As a rule one statement: a process that froze inside a transaction would hold up the moves of all others.
  const routine = await sql`UPDATE heartbeat SET at = greatest(at, ${now}) WHERE at >= ${outageBefore}`
  if (routine.count > 0) return

  await sql.begin(async (tx) => {
    await tx`INSERT INTO heartbeat (at) VALUES (${now}) ON CONFLICT DO NOTHING`
    const [last] = await tx<{ at: Date }[]>`SELECT at FROM heartbeat FOR UPDATE`
    await tx`UPDATE heartbeat SET at = greatest(at, ${now})`
    if (!last || last.at >= outageBefore) return

    await tx`
      UPDATE games SET version = version + 1
      WHERE id IN (SELECT id FROM games WHERE status = 'ACTIVE' ORDER BY id FOR NO KEY UPDATE)`
    // In seconds, since adding days would follow the session's summer time.
    await tx`
      UPDATE decisions
      SET deadline = deadline + make_interval(secs => extract(epoch FROM ${now}::timestamptz - greatest(${last.at}, runs_from)))
      WHERE runs_from < ${now}`
    // A proposer's clock waits for the offer, which now ends later. A worker sets it anew.
    await tx`UPDATE decisions SET due_at = least(due_at, ${now}) WHERE for_offer`
  })
}
