import type { Caller } from '../common/caller.js'
import { Refusal } from '../common/refusal.js'
import { upperSnake } from '../common/spelling.js'
import type { Length, Seat } from '../engine/state.js'
import type { Games } from './games.js'
import { type Fairness, GameView } from './views/game.js'
import type { MoveView } from './views/move.js'

/** The whole record of a game, from which anyone can check its dice and its moves. */
export interface GameExport {
  readonly format: 1
  readonly title: string
  readonly options: Length
  readonly seats: readonly { index: Seat; name: string }[]
  readonly fairness: Fairness
  readonly moves: readonly (Omit<MoveView, 'events'> & { events: object[] })[]
}

export async function viewGame(games: Games, caller: Caller, id: string): Promise<GameView> {
  return new GameView(games, await games.load(id), caller)
}

export async function exportGame(games: Games, caller: Caller, id: string): Promise<GameExport> {
  const game = await viewGame(games, caller, id)
  if (!game.over) throw new Refusal('FORBIDDEN', 'A game can be exported only once it is over.')
  const moves = await game.moves(1, game.seq)
  return {
    format: 1,
    title: upperSnake(game.title.id),
    options: game.options,
    seats: game.now.seats.map(({ index, name }) => ({ index, name })),
    fairness: game.fairness,
    moves: moves.map((move) => ({ ...move, events: move.events.map(({ fields }) => fields) })),
  }
}
