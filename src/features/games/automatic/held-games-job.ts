import { playHeldGames } from './held.js'
import type { Games } from '../games.js'
import { CLAIMED_AT_ONCE } from '../store/claims.js'

/** A round of held games, for `poll`. It takes its own rests, so a round that had any work counts as a full batch. */
export async function heldGames(games: Games, stopping: AbortSignal): Promise<number> {
  return (await playHeldGames(games, stopping)) > 0 ? CLAIMED_AT_ONCE : 0
}
