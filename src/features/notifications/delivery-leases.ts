import { secondsAfter } from '../../infra/clock.js'
import type { Sql } from '../../infra/database/connect.js'
import { CLAIM_SECONDS, MAX_CLAIMED } from '../../infra/queue/claims.js'

/*
 * Messages are claimed by their destination, which has one job at a time. So a slow destination holds up only
 * itself, and one that asks for a pause gets it.
 */

/** A turn outlasts the slowest send, so only a dead worker's turn runs out. */
export const DESTINATIONS = {
  webhooks: { messages: 'deliveries', key: 'webhook_id', leaseSeconds: 30 },
  channels: { messages: 'letters', key: 'channel_id', leaseSeconds: 120 },
}

type Table = keyof typeof DESTINATIONS

/** The round lets a job that comes twice tell that it is late. */
export interface Lease {
  readonly id: string
  readonly round: number
}

/** The destinations that are free, and have a message due. */
export function claimLeases(sql: Sql, table: Table, now: Date): Promise<Lease[]> {
  const { messages, key } = DESTINATIONS[table]
  return sql<Lease[]>`
    WITH due AS MATERIALIZED (
      SELECT id FROM ${sql(table)}
      WHERE id IN (SELECT ${sql(key)} FROM ${sql(messages)} WHERE due_at <= ${now})
        AND (busy_until IS NULL OR busy_until <= ${now})
      ORDER BY busy_until NULLS FIRST LIMIT ${MAX_CLAIMED} FOR NO KEY UPDATE SKIP LOCKED
    )
    UPDATE ${sql(table)} SET busy_until = ${secondsAfter(now, CLAIM_SECONDS)}
    WHERE id IN (SELECT id FROM due) RETURNING id, round`
}

/** Sends, unless another job has had this turn. `send` tells when the destination may have its next one. */
export async function withLease(
  sql: Sql,
  table: Table,
  { id, round }: Lease,
  now: Date,
  send: () => Promise<Date>,
): Promise<void> {
  const taken = await sql`
    UPDATE ${sql(table)} SET round = round + 1, busy_until = ${secondsAfter(now, DESTINATIONS[table].leaseSeconds)}
    WHERE id = ${id} AND round = ${round}`
  if (taken.count === 0) return
  const freeAt = await send()
  await sql`UPDATE ${sql(table)} SET busy_until = ${freeAt} WHERE id = ${id} AND round = ${round + 1}`
}
