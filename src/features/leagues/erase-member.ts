import type { TransactionSql } from 'postgres'
import { closeLeague } from './rounds.js'
import { lockLeague } from './store.js'

/** A deleted account leaves its leagues. Those that it organises lose their names, and go on if they have started. */
export async function eraseMember(tx: TransactionSql, userId: string, now: Date): Promise<void> {
  const live = await tx<{ id: string }[]>`
    SELECT id FROM leagues WHERE finished_at IS NULL AND id = ANY (ARRAY(
      SELECT id FROM leagues WHERE organiser_id = ${userId} UNION SELECT league_id FROM league_members WHERE user_id = ${userId}
    )) ORDER BY id FOR NO KEY UPDATE`
  await tx`
    DELETE FROM league_members USING leagues WHERE leagues.id = league_id AND user_id = ${userId} AND round = 0`
  await tx`
    UPDATE league_members SET status = 'LEFT'
    WHERE user_id = ${userId} AND status = 'PLAYING' AND league_id = ANY (${live.map(({ id }) => id)}::uuid[])`
  const own = await tx<{ id: string; status: string }[]>`
    UPDATE leagues SET name = NULL, idempotency_key = NULL WHERE organiser_id = ${userId} RETURNING id, status`
  for (const { id } of own.filter(({ status }) => status === 'OPEN'))
    await closeLeague(tx, await lockLeague(tx, id, null), 'CANCELLED', now)
}
