import { z } from 'zod'
import { NEXT_POLL } from '../../../infra/pubsub/pubsub.js'
import type { Caller } from '../../../operations/caller.js'
import { orElse } from '../../../operations/input.js'
import { defineOperation } from '../../../operations/operation.js'
import type { Games } from '../games.js'
import { gameId } from '../inputs.js'
import { viewGame } from '../read.js'
import { listQuestions } from '../store/questions.js'
import { gameShape, type GameView, viewOf } from '../views/game.js'
import { moveShape } from '../views/move.js'
import { streamUpdates } from './stream.js'
import { gameTopic, playerTopic } from './topics.js'

const MAX_MOVES_PER_READ = 200
const MAX_GAMES_PER_READ = 50

export const watchMoves = defineOperation({
  description: "A game's moves, with no gap and no repeat. It completes when the game is over.",
  scope: 'OPTIONAL',
  kind: 'subscription',
  graphql: { name: 'moves' },
  input: {
    gameId,
    afterSeq: orElse(z.int().min(0), null).describe(
      'The last move that you have. Without it, only new moves come.',
    ),
  },
  output: moveShape,
  async run({ games, caller }, { gameId, afterSeq }) {
    const { seq } = await viewGame(games, caller, gameId)
    let sent = afterSeq ?? seq
    return streamUpdates(games.pubsub, gameTopic(gameId), caller.budget, async () => {
      const game = await readView(games, caller, gameId)
      const items = await game.moves(sent + 1, sent + MAX_MOVES_PER_READ)
      sent += items.length
      if (sent < game.seq) return { items, next: 'poll' }
      return { items, next: game.over ? 'end' : 'wait' }
    })
  },
})

export const gameChanged = defineOperation({
  description:
    'A game as it is now, and again after any change that you can see: moves, seats, clocks, chat, a rematch.',
  scope: 'OPTIONAL',
  kind: 'subscription',
  input: { gameId },
  output: gameShape,
  async run({ games, caller }, { gameId }) {
    await viewGame(games, caller, gameId)
    let seen: string | undefined
    return streamUpdates(games.pubsub, gameTopic(gameId), caller.budget, async () => {
      const game = await readView(games, caller, gameId)
      const before = seen
      seen = game.fingerprint
      return { items: seen === before ? [] : [game], next: 'wait', wakeAfter: nextChangeByTime(game) }
    })
  },
})

export const myTurn = defineOperation({
  description: 'Each game that awaits you now, and then a game whenever it has a new question for you.',
  scope: 'READ',
  kind: 'subscription',
  output: gameShape,
  run({ games, caller, user: { id } }) {
    const sentQuestions = new Map<string, number>()
    let fresh: { gameId: string; askedAt: number }[] = []
    return streamUpdates(games.pubsub, playerTopic(id), caller.budget, async () => {
      if (fresh.length === 0) {
        const questions = await listQuestions(games.db.sql, id)
        fresh = questions.filter(({ gameId, askedAt }) => sentQuestions.get(gameId) !== askedAt)
        sentQuestions.clear()
        for (const { gameId, askedAt } of questions) sentQuestions.set(gameId, askedAt)
      }
      // A game that cannot be loaded must not silence the others. It is tried again at the next poll.
      const views = await Promise.all(
        fresh
          .splice(0, MAX_GAMES_PER_READ)
          .map(({ gameId }) =>
            viewGame(games, caller, gameId).catch(() => void sentQuestions.delete(gameId)),
          ),
      )
      const wakeAfter = views.includes(undefined) ? NEXT_POLL : undefined
      const items = views.flatMap((game) => {
        // The game may have moved on since the list was read.
        if (!game || game.question === null) return []
        sentQuestions.set(game.id, game.question)
        return [game]
      })
      return { items, next: fresh.length > 0 ? 'poll' : 'wait', wakeAfter }
    })
  },
})

/** A pause and a vacation end without a write to the game. */
function nextChangeByTime({ pausedUntil, seats }: GameView): Date | undefined {
  const ends = [pausedUntil, ...seats.map(({ awayUntil }) => awayUntil)].filter((end) => end !== null)
  return ends.sort((a, b) => +a - +b)[0]
}

/** Not charged, since a subscription is also woken by changes that it cannot see. */
async function readView(games: Games, caller: Caller, id: string): Promise<GameView> {
  return viewOf(games, await games.load(id), caller)
}
