import type { Fragment, TransactionSql } from 'postgres'
import type { Sql } from './connect.js'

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
