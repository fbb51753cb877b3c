import type { Fragment, TransactionSql } from 'postgres'
import type { Sql } from './connect.js'

/** Publish it after storing events, and they are relayed at once instead of at the next poll. */
export const OUTBOX_TOPIC = 'outbox'

/** Something that must be told, stored in the transaction that causes it and relayed later. */
export interface OutboxEvent {
  readonly type: string
  /** Null for every player of the game that `data` names. */
  readonly userId: string | null
  readonly data: object
  readonly at: Date
}

/** The INSERT for a `WITH` clause. `source` is what follows FROM, and has the columns of an `OutboxEvent`. */
export function insertOutboxEvents(sql: Sql | TransactionSql, source: Fragment): Fragment {
  return sql`INSERT INTO outbox (type, user_id, data, at, due_at) SELECT type, "userId", data, at, at FROM ${source}`
}

/** Stores one event, for a transaction that finds out only as it goes whether there is anything to tell. */
export async function insertOutboxEvent(
  tx: TransactionSql,
  { type, userId, data, at }: OutboxEvent,
): Promise<void> {
  await tx`
    INSERT INTO outbox (type, user_id, data, at, due_at)
    VALUES (${type}, ${userId}, ${JSON.stringify(data)}::text::json, ${at}, ${at})`
}
