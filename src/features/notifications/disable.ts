import type { Sql } from '../../infra/database/connect.js'
import { insertOutboxEvents, type OutboxEvent } from '../../infra/database/outbox.js'
import { type Destination, DESTINATIONS } from './delivery-leases.js'

/** Switches a webhook or a channel off, gives up its waiting messages, and tells its owner if it was on. */
export async function disable(
  sql: Sql,
  table: Destination,
  id: string,
  reason: string,
  { type, userId, data, at }: OutboxEvent,
): Promise<void> {
  const { messages, key } = DESTINATIONS[table]
  await sql`
    WITH disabled AS (
      UPDATE ${sql(table)} SET disabled_at = ${at} WHERE id = ${id} AND disabled_at IS NULL
      RETURNING ${type}::text AS type, ${userId}::uuid AS "userId", ${JSON.stringify(data)}::text::json AS data,
        disabled_at AS at
    ), given_up AS (
      UPDATE ${sql(messages)} SET due_at = NULL, last_failure = ${reason}
      WHERE ${sql(key)} = ${id} AND due_at IS NOT NULL
    )
    ${insertOutboxEvents(sql, sql`disabled WHERE "userId" IS NOT NULL`)}`
}
