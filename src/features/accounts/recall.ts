import type { User } from '../../operations/caller.js'
import type { Sql } from '../../infra/database/connect.js'

/** The notices that carry their sender's name, and a mention's text. */
const SIGNED = ['chat.mention', 'game.invited']

/** Removes a user's mentions and invitations from other people's queues and logs, whether or not they have gone out. */
export async function recallNotices(sql: Sql, { name }: User): Promise<void> {
  const signed = sql`type = ANY (${SIGNED}::text[])`
  // Delete in the order in which notices move between these tables, so that none slips through.
  await sql`DELETE FROM outbox WHERE ${signed} AND data->>'from' = ${name}`
  await sql`DELETE FROM letters WHERE ${signed} AND data->>'from' = ${name}`
  await sql`DELETE FROM deliveries WHERE ${signed} AND strpos(body, ${`"from":${JSON.stringify(name)}`}) > 0`
}
