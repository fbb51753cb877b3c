import { z } from 'zod'
import { type Caller, reader } from '../../../operations/caller.js'
import { orElse, parseInput } from '../../../operations/input.js'
import { listQuestions } from '../../lobby/list-store.js'
import type { Games } from '../games.js'
import { gameInput } from '../../lobby/waiting.js'
import { viewGame } from '../read.js'
import { GameView } from '../views/game.js'
import type { MoveView } from '../views/move.js'
import { follow } from './follow.js'

const MOVES_AT_ONCE = 200
const GAMES_AT_ONCE = 50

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
  return follow(games.pubsub, gameId, caller.budget, async () => {
    const game = await lookAt(games, caller, gameId)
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
  return follow(games.pubsub, gameId, caller.budget, async () => {
    const game = await lookAt(games, caller, gameId)
    const before = seen
    seen = game.fingerprint
    return { items: seen === before ? [] : [game], next: 'wait' }
  })
}

/** Each game that awaits the caller now, and then a game each time that it has a new question for them. */
export function watchTurns(games: Games, caller: Caller): AsyncIterable<GameView> {
  const { id } = reader(caller)
  const told = new Map<string, number>()
  let fresh: { gameId: string; askedAt: number }[] = []
  return follow(games.pubsub, id, caller.budget, async () => {
    if (fresh.length === 0) {
      const questions = await listQuestions(games.db.sql, id)
      fresh = questions.filter(({ gameId, askedAt }) => told.get(gameId) !== askedAt)
      told.clear()
      for (const { gameId, askedAt } of questions) told.set(gameId, askedAt)
    }
    // A game that cannot be loaded must not silence the others. It is tried again at the next look.
    const views = await Promise.all(
      fresh
        .splice(0, GAMES_AT_ONCE)
        .map(({ gameId }) => viewGame(games, caller, gameId).catch(() => void told.delete(gameId))),
    )
    const items = views.flatMap((game) => {
      // The game may have moved on since the list was read.
      if (!game || game.question === null) return []
      told.set(game.facts.id, game.question)
      return [game]
    })
    return { items, next: fresh.length > 0 ? 'look' : 'wait' }
  })
}

/** Not charged, since the server looks at every subscription's game every few seconds, whether or not it has changed. */
async function lookAt(games: Games, caller: Caller, id: string): Promise<GameView> {
  return new GameView(games, await games.load(id), caller)
}
