import { randomBytes, randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { type Caller, signedIn } from '../common/caller.js'
import { line, orElse, parseInput } from '../common/input.js'
import { Refusal } from '../common/refusal.js'
import { upperSnake } from '../common/spelling.js'
import { isDuplicate, Visibility } from '../store/database.js'
import type { GameRecord } from '../store/game-record.js'
import type { Games } from './games.js'
import { GameView } from './views/game.js'

const HOUR = 3600
const DEFAULT_CLOCK = { decisionSeconds: 48 * HOUR }
const LONGEST_DECISION = 14 * 24 * HOUR

const decisionSeconds = orElse(z.int().min(1).max(LONGEST_DECISION), DEFAULT_CLOCK.decisionSeconds)
const creation = z.object({
  title: z.string(),
  seats: z.int(),
  options: z.unknown(),
  clock: orElse(z.object({ decisionSeconds }), DEFAULT_CLOCK),
  visibility: orElse(z.enum(Visibility), Visibility.PRIVATE),
  idempotencyKey: orElse(line(128), null),
})

/** What the creator chooses. */
type Terms = Pick<GameRecord, 'title' | 'seatCount' | 'options' | 'decisionSeconds' | 'visibility'>

/** Opens a game with the caller in seat 0. */
export async function createGame(games: Games, caller: Caller, input: unknown): Promise<GameView> {
  const creatorId = signedIn(caller).id
  const { idempotencyKey, ...wish } = parseInput(creation, input)
  const terms = termsOf(games, wish)
  let id: string = randomUUID()
  try {
    await games.db.prisma.game.create({
      data: {
        ...terms,
        id,
        options: { ...terms.options },
        invite: randomBytes(10).toString('hex'),
        seed: randomBytes(32).toString('hex'),
        creatorId,
        idempotencyKey,
        createdAt: games.clock(),
        seats: { create: { index: 0, userId: creatorId } },
      },
    })
  } catch (error) {
    if (idempotencyKey === null || !isDuplicate(error)) throw error
    id = await createdEarlier(games, { creatorId, idempotencyKey }, terms)
  }
  return new GameView(games, await games.load(id), caller)
}

function termsOf(games: Games, wish: Omit<z.output<typeof creation>, 'idempotencyKey'>): Terms {
  const title = games.titleNamed(wish.title)
  if (!title) throw new Refusal('INVALID_INPUT', `${upperSnake(wish.title)} is not installed on this server.`)
  const { min, max } = title.seats
  if (wish.seats < min || wish.seats > max) {
    throw new Refusal('INVALID_INPUT', `seats: ${title.name.en} is for ${min} to ${max} players.`)
  }
  return {
    title: title.id,
    seatCount: wish.seats,
    options: parseInput(title.options, wish.options ?? {}),
    decisionSeconds: wish.clock.decisionSeconds,
    visibility: wish.visibility,
  }
}

async function createdEarlier(
  { db }: Games,
  key: { creatorId: string; idempotencyKey: string },
  terms: Terms,
): Promise<string> {
  const { id, ...earlier } = await db.prisma.game.findUniqueOrThrow({
    where: { creatorId_idempotencyKey: key },
    select: {
      id: true,
      title: true,
      seatCount: true,
      options: true,
      decisionSeconds: true,
      visibility: true,
    },
  })
  if (isDeepStrictEqual(earlier, terms)) return id
  throw new Refusal('INVALID_INPUT', 'idempotencyKey: it was used before, for a game on other terms.')
}
