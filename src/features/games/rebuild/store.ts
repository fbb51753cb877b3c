import type { Sql } from '../../../infra/database/connect.js'
import { required } from '../../../rules/engine/state.js'
import type { Checkpoint, Snapshot } from '../store/log.js'

const MAX_IDS_PER_PAGE = 500

export async function countGames(sql: Sql): Promise<number> {
  const [games] = await sql<{ count: number }[]>`SELECT count(*)::int FROM games`
  return required(games, 'count').count
}

/** No transaction stays open between two pages. */
export async function* allGameIds(sql: Sql): AsyncGenerator<string> {
  let last: string | undefined
  for (;;) {
    const page = await sql<{ id: string }[]>`
      SELECT id FROM games WHERE ${last === undefined ? sql`true` : sql`id > ${last}`} ORDER BY id LIMIT ${MAX_IDS_PER_PAGE}`
    if (page.length === 0) return
    for ({ id: last } of page) yield last
  }
}

/** Where a game's log ends, whatever its head says. */
export async function readLogEnd(
  sql: Sql,
  gameId: string,
): Promise<(Checkpoint & { seq: number }) | undefined> {
  const [end] = await sql<(Checkpoint & { seq: number })[]>`
    SELECT seq, rules, agenda_version AS "agendaVersion", agenda FROM moves
    WHERE game_id = ${gameId} ORDER BY seq DESC LIMIT 1`
  return end
}

/** Replaces a game's snapshots of the moves after `since`. */
export async function replaceSnapshots(
  sql: Sql,
  gameId: string,
  since: number,
  snapshots: readonly Snapshot[],
): Promise<void> {
  await sql`
    WITH stale AS (
      DELETE FROM snapshots
      WHERE game_id = ${gameId} AND seq > ${since} AND seq <> ALL (${snapshots.map(({ seq }) => seq)}::int[])
    )
    INSERT INTO snapshots (game_id, seq, format, state)
    SELECT ${gameId}, snapshot.* FROM json_to_recordset(${JSON.stringify(snapshots)}::text::json)
      AS snapshot (seq int, format text, state json)
    ON CONFLICT (game_id, seq) DO UPDATE SET format = excluded.format, state = excluded.state`
}

/** A game that was wrongly marked as finished must still be settled when it does finish. */
export async function unsettleRunningGames(sql: Sql): Promise<void> {
  await sql`UPDATE games SET due_at = DEFAULT WHERE status IN ('OPEN', 'ACTIVE') AND due_at IS NULL`
}
