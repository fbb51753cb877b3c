import type { Progress } from '../../../infra/progress.js'
import type { Games } from '../games.js'
import { rebuildGame } from './game.js'
import { rebuildRatings } from '../../ratings/rebuild.js'
import { allGameIds, countGames, mendHeads } from './store.js'
import { rebuildAggregates } from '../../admin/aggregates/rebuild.js'

export interface Rebuilt {
  readonly games: number
  /** These are left as they were. */
  readonly broken: readonly { id: string; fault: string }[]
}

/** Remakes all that follows from the log. Servers may be running meanwhile. */
export async function rebuild(games: Games, progress: Progress): Promise<Rebuilt> {
  const { sql } = games.db
  const total = await countGames(sql)
  const broken = []
  let done = 0
  progress(done, total)
  for await (const id of allGameIds(sql)) {
    try {
      await rebuildGame(games, id)
    } catch (error) {
      // If the database has gone, this throws too, and no game is blamed.
      await sql`SELECT 1`
      broken.push({ id, fault: (error as Error).message })
    }
    progress(++done, Math.max(done, total))
  }
  await mendHeads(sql)
  // Both go by the games' heads, so they come last.
  for (const title of games.titles) await rebuildRatings(sql, title.id)
  await rebuildAggregates(sql, games.clock())
  return { games: done - broken.length, broken }
}
