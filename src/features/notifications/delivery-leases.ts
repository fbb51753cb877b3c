import { secondsAfter } from '../../infra/clock.js'
import type { Sql } from '../../infra/database/connect.js'
import { CLAIM_SECONDS, MAX_CLAIMED } from '../../infra/queue/claims.js'
import type { Services } from '../../operations/services.js'

/*
 * A job leases a webhook or a channel, not a message, and only one job holds the lease. So a slow destination delays
 * only its own messages, and one that asks for a pause gets it.
 */

/** A lease outlasts the slowest send, so it runs out only if its worker has died. */
export const DESTINATIONS = {
  webhooks: { messages: 'deliveries', key: 'webhook_id', leaseSeconds: 30 },
  channels: { messages: 'letters', key: 'channel_id', leaseSeconds: 120 },
}

export type Destination = keyof typeof DESTINATIONS

/** `round` counts the leases that were used, so a job that is delivered twice runs once. */
export interface Lease {
  readonly id: string
  readonly round: number
}

/** Has this process's worker look for due messages now. Others find them at their next poll. */
export function wakeSenders({ games }: Services, table: Destination): void {
  games.pubsub.publishLocally([table])
}

/** Claims the destinations that are not leased and have a message due. */
export function claimLeases(sql: Sql, table: Destination, now: Date): Promise<Lease[]> {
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

/** Calls `send`, unless another job has used this lease. `send` gives the time at which the next lease may begin. */
export async function withLease(
  services: Services,
  table: Destination,
  { id, round }: Lease,
  send: () => Promise<Date>,
): Promise<void> {
  const [{ sql }, now] = [services.db, services.clock()]
  const taken = await sql`
    UPDATE ${sql(table)} SET round = round + 1, busy_until = ${secondsAfter(now, DESTINATIONS[table].leaseSeconds)}
    WHERE id = ${id} AND round = ${round}`
  if (taken.count === 0) return
  const freeAt = await send()
  await sql`UPDATE ${sql(table)} SET busy_until = ${freeAt} WHERE id = ${id} AND round = ${round + 1}`
  // More may have come for this destination while it was leased.
  wakeSenders(services, table)
}
