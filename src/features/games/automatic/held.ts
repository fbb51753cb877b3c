import { setTimeout as sleep } from 'node:timers/promises'
import { isUnavailable } from '../../../operations/refusal.js'
import { claimRuns, release, releaseAsFaulty, type Run } from './held-games-store.js'
import { isOutage } from '../../../infra/database/outage.js'
import type { Draft } from '../draft.js'
import type { Games } from '../games.js'
import { restAfter, wasIdleAt } from '../pacing.js'
import { SHORT_RUN } from './allowances.js'

/** The moves in one run when this process has had no other change for a while. */
export const IDLE_RUN = 200

/** Gives each account that has held games one run of automatic moves, and tells how many runs there were. */
export async function playHeldGames(games: Games, stopping?: AbortSignal): Promise<number> {
  await games.uptime.confirm()
  let began = performance.now()
  const now = games.clock()
  const runs = await claimRuns(games.db.sql, now, games.allowances.pace(now))
  for (const run of runs) {
    if (stopping?.aborted) break
    const idle = wasIdleAt(games, began)
    await playRun(games, run, idle && !run.slow ? IDLE_RUN : SHORT_RUN)
    if (!idle) await sleep(restAfter(performance.now() - began))
    began = performance.now()
  }
  return runs.length
}

async function playRun(games: Games, { gameId, userId }: Run, maxAutomaticMoves: number): Promise<void> {
  try {
    const { game, result: draft } = await games.change(gameId, resume, { maxAutomaticMoves, runFor: userId })
    if (!draft.isHeld) await release(games.db.sql, gameId, game.record.version)
  } catch (error) {
    if (isOutage(error)) throw error
    // If this server is too old for the game, leave it to fall due again for a newer one.
    if (!isUnavailable(error)) await releaseAsFaulty(games.db.sql, gameId, games.clock())
  }
}

/** Starts the game's clocks again. Its automatic moves follow, as after any change. */
function resume(draft: Draft): Draft {
  if (draft.record.status === 'ACTIVE') draft.retime()
  return draft
}
