import type { Progress } from '../../../infra/progress.js'
import type { Games } from '../games.js'
import { rebuildGame } from './game.js'
import { allGameIds, countGames, unsettleRunningGames } from './store.js'

declare module '../../../operations/feature.js' {
  interface Feature {
    /** Remakes what the feature derives from games. `makler rebuild` calls it once the games themselves are rebuilt. */
    readonly onRebuild?: (games: Games) => Promise<void>
  }
}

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
      // If the database is down, this throws too, so that the game is not reported as broken.
      await sql`SELECT 1`
      broken.push({ id, fault: (error as Error).message })
    }
    progress(++done, Math.max(done, total))
  }
  await unsettleRunningGames(sql)
  for (const { onRebuild } of games.features) await onRebuild?.(games)
  return { games: done - broken.length, broken }
}
