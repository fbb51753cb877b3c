import { z } from 'zod'
import { type Caller, reader } from '../../common/caller.js'
import { orElse, parseInput } from '../../common/input.js'
import { listQuestions } from '../../store/game-lists.js'
import type { Games } from '../games.js'
import { gameInput } from '../lobby/waiting.js'
import { viewGame } from '../read.js'
import type { GameView } from '../views/game.js'
import type { MoveView } from '../views/move.js'
import { follow } from './follow.js'

const MOVES_AT_ONCE = 200

export const watchMovesInput = gameInput.extend({ afterSeq: orElse(z.int().min(0), null) })

/** Every move after `afterSeq`, or from now on, once and in order. It ends with the game. */
export async function watchMoves(
  games: Games,
  caller: Caller,
  input: unknown,
): Promise<AsyncIterable<MoveView>> {
  const { gameId, afterSeq } = parseInput(watchMovesInput, input)
  const { seq } = await viewGame(games, caller, gameId)
  let sent = afterSeq ?? seq
  return follow(games.bell, gameId, async () => {
    const game = await viewGame(games, caller, gameId)
    const items = await game.moves(sent + 1, sent + MOVES_AT_ONCE)
    sent += items.length
    if (sent < game.seq) return { items, next: 'look' }
    return { items, next: game.over ? 'end' : 'wait' }
  })
}

/** The game as it is now, and again whenever it looks different to the caller. */
export async function watchGame(
  games: Games,
  caller: Caller,
  input: unknown,
): Promise<AsyncIterable<GameView>> {
  const { gameId } = parseInput(gameInput, input)
  await viewGame(games, caller, gameId)
  let seen: string | undefined
  return follow(games.bell, gameId, async () => {
    const game = await viewGame(games, caller, gameId)
    const before = seen
    seen = game.fingerprint
    return { items: seen === before ? [] : [game], next: 'wait' }
  })
}

/** Each game that awaits the caller now, and then a game each time that it has a new question for them. */
export function watchTurns(games: Games, caller: Caller): AsyncIterable<GameView> {
  const { id } = reader(caller)
  let told = new Map<string, number>()
  return follow(games.bell, id, async () => {
    const questions = await listQuestions(games.db.sql, id)
    const fresh = questions.filter(({ gameId, askedAt }) => told.get(gameId) !== askedAt)
    told = new Map(questions.map(({ gameId, askedAt }) => [gameId, askedAt]))
    // A game that cannot be loaded must not silence the others. It is tried again at the next look.
    const views = await Promise.all(
      fresh.map(({ gameId }) => viewGame(games, caller, gameId).catch(() => void told.delete(gameId))),
    )
    const items = views.flatMap((game) => {
      // The game may have moved on since the list was read.
      if (!game || game.question === null) return []
      told.set(game.facts.id, game.question)
      return [game]
    })
    return { items, next: 'wait' }
  })
}
