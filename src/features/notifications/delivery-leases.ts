import { secondsAfter } from '../../infra/clock.js'
import { batchedUpdate } from '../../infra/database/batched-update.js'
import type { Sql } from '../../infra/database/connect.js'
import { givenRows } from '../../infra/database/loader.js'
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
  // The lower bound makes the planner use the index, and skips its entries for messages that have been sent.
  return sql<Lease[]>`
    WITH due AS MATERIALIZED (
      SELECT id FROM ${sql(table)}
      WHERE id = ANY (ARRAY(
          SELECT DISTINCT ${sql(key)} FROM ${sql(messages)}
          WHERE due_at BETWEEN (SELECT min(due_at) FROM ${sql(messages)}) AND ${now}))
        AND (busy_until IS NULL OR busy_until <= ${now})
      ORDER BY busy_until NULLS FIRST LIMIT ${MAX_CLAIMED} FOR NO KEY UPDATE SKIP LOCKED
    )
    UPDATE ${sql(table)} SET busy_until = ${secondsAfter(now, CLAIM_SECONDS)}
    WHERE id = ANY (ARRAY(SELECT id FROM due)) RETURNING id, round`
}

/** It applies only while the destination is at this `round`. */
interface LeaseChange extends Lease {
  readonly nextRound: number
  readonly busyUntil: Date
}

function leaseUpdate(table: Destination): (sql: Sql, change: LeaseChange) => Promise<boolean> {
  return batchedUpdate(
    (sql, changes: readonly LeaseChange[], lock) => sql`
      WITH change AS MATERIALIZED (
        SELECT given.* FROM ${givenRows(sql, changes, 'id uuid, round int, "nextRound" int, "busyUntil" timestamptz')},
          LATERAL (SELECT FROM ${sql(table)} WHERE id = given.id AND round = given.round ${lock}) AS locked
      )
      UPDATE ${sql(table)} AS destination SET round = "nextRound", busy_until = "busyUntil" FROM change
      WHERE destination.id = change.id AND destination.id = ANY (ARRAY(SELECT id FROM change)) RETURNING n`,
  )
}

const updateLease = { webhooks: leaseUpdate('webhooks'), channels: leaseUpdate('channels') }

/** Calls `send`, unless another job has used this lease. `send` gives the time at which the next lease may begin. */
export async function withLease(
  services: Services,
  table: Destination,
  { id, round }: Lease,
  send: () => Promise<Date>,
): Promise<void> {
  const { db, clock } = services
  const nextRound = round + 1
  const busyUntil = secondsAfter(clock(), DESTINATIONS[table].leaseSeconds)
  if (!(await updateLease[table](db.sql, { id, round, nextRound, busyUntil }))) return
  await updateLease[table](db.sql, { id, round: nextRound, nextRound, busyUntil: await send() })
  // More may have come for this destination while it was leased.
  wakeSenders(services, table)
}
