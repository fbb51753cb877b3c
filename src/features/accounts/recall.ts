import type { TransactionSql } from 'postgres'
import type { User } from '../../operations/caller.js'
import type { Sql } from '../../infra/database/connect.js'

/** The notices that carry their sender's name, and a mention's text. */
const SIGNED = ['chat.mention', 'game.invited']

/** The tables that hold notices as a webhook is sent them. */
export const BODY_TABLES = ['deliveries', 'feed_entries']

/** Removes a user's mentions and invitations from other people's queues and logs, whether or not they have gone out. */
export async function recallNotices(sql: Sql, { name }: User): Promise<void> {
  const signed = sql`type = ANY (${SIGNED}::text[])`
  // Delete in the order in which notices move between these tables, so that none slips through.
  await sql`DELETE FROM outbox WHERE ${signed} AND data->>'from' = ${name}`
  await sql`DELETE FROM letters WHERE ${signed} AND data->>'from' = ${name}`
  for (const table of BODY_TABLES)
    await sql`DELETE FROM ${sql(table)} WHERE ${signed} AND strpos(body, ${fromField(name)}) > 0`
}

/** These notices know their sender only by name, so `recallNotices` would miss those that kept an old one. */
export async function renameInNotices(tx: TransactionSql, from: string, to: string): Promise<void> {
  const signed = tx`type = ANY (${SIGNED}::text[])`
  for (const table of ['outbox', 'letters']) {
    await tx`
      UPDATE ${tx(table)} SET data = jsonb_set(data::jsonb, '{from}', to_jsonb(${to}::text))
      WHERE ${signed} AND data->>'from' = ${from}`
  }
  for (const table of BODY_TABLES) {
    await tx`
      UPDATE ${tx(table)} SET body = replace(body, ${fromField(from)}, ${fromField(to)})
      WHERE ${signed} AND strpos(body, ${fromField(from)}) > 0`
  }
}

function fromField(name: string): string {
  return `"from":${JSON.stringify(name)}`
}
