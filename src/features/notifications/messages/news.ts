import type { Game } from '../../games/game.js'
import type { Games } from '../../games/games.js'
import { lastOwnMove, recapOf } from '../../games/recap/recap.js'
import { tellMove } from '../../games/recap/story.js'
import type { GameView } from '../../games/views/game.js'
import type { MoveView } from '../../games/views/move.js'

/** The lines of the reader's recap, since they last looked at the game or moved in it. */
export async function recentNews(games: Games, game: Game, view: GameView): Promise<readonly string[]> {
  if (view.seenSeq === null) return []
  const since = (await lastOwnMove(games.db.sql, view, view.seenSeq)) ?? view.seenSeq
  return (await recapOf(games, game, view, since))?.lines ?? []
}

export function tellMoves({ localiser }: GameView, moves: readonly MoveView[]): string[] {
  return moves.flatMap((move) => tellMove(localiser, move))
}
