import { randomBytes, randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { PRESETS } from '../../rules/bots/orders.js'
import { type Caller, signedIn, type User } from '../../operations/caller.js'
import { HOUR } from '../../infra/clock.js'
import { line, orElse, parseInput } from '../../operations/input.js'
import type { Quota } from '../../infra/limits/quotas.js'
import { Refusal } from '../../operations/refusal.js'
import { upperSnake } from '../../operations/spelling.js'
import type { Title } from '../../rules/engine/title.js'
import { asJson, isDuplicate, type NewGameRow, Visibility } from '../../infra/database/database.js'
import type { GameRecord } from '../games/store/game-record.js'
import { clockTerms, DEFAULT_CLOCK, fullTime } from '../games/clocks/terms.js'
import type { Games } from '../games/games.js'
import { startIfFull } from './join.js'
import { newSeat } from '../games/seating.js'
import { GameView } from '../games/views/game.js'

const OPEN_GAMES: Quota = { of: 'games of its own that wait for players', most: 100 }
const RUNNING_GAMES: Quota = { of: 'running games of its own', most: 1_000 }

export const createGameInput = z.object({
  title: z.string(),
  seats: z.int(),
  options: z.unknown(),
  bots: orElse(z.int().min(0), 0),
  clock: orElse(clockTerms, DEFAULT_CLOCK),
  orders: orElse(z.enum(PRESETS), null),
  visibility: orElse(z.enum(Visibility), Visibility.PRIVATE),
  idempotencyKey: orElse(line(128), null),
})

/** What the creator chooses. */
type Terms = Pick<GameRecord, 'title' | 'seatCount' | 'bots' | 'options' | 'clock' | 'preset' | 'visibility'>

/** Opens a game with the caller in seat 0. If all the others are bots, it starts. */
export async function createGame(games: Games, caller: Caller, input: unknown): Promise<GameView> {
  const creator = signedIn(caller)
  const { idempotencyKey, ...request } = parseInput(createGameInput, input)
  const title = games.titleNamed(request.title)
  if (!title)
    throw new Refusal('INVALID_INPUT', `${upperSnake(request.title)} is not installed on this server.`)
  const terms = termsOf(title, request)
  await mustHaveRoom(games, creator.id, idempotencyKey)
  const data = { ...newGameRow(games, title, terms, creator), idempotencyKey }
  let id = data.id
  try {
    await games.db.prisma.game.create({ data })
  } catch (error) {
    if (idempotencyKey === null || !isDuplicate(error)) throw error
    id = await createdEarlier(games, { creatorId: creator.id, idempotencyKey }, terms)
  }
  const { game } = await games.change(id, startIfFull)
  return new GameView(games, game, caller)
}

/** The secret from which all of a game's dice and shuffles follow. */
export function randomSeed(): string {
  return randomBytes(32).toString('hex')
}

/** An open game with its creator in seat 0, ready to be stored. */
export function newGameRow(games: Games, title: Title, terms: Terms, creator: User): NewGameRow {
  const { index, orders, memory, expiries, unattendedTurns, countedRound, bankSeconds } = newSeat(
    title,
    terms,
    0,
    creator,
  )
  const seat = { index, userId: creator.id, expiries, unattendedTurns, countedRound, bankSeconds }
  return {
    ...terms,
    id: randomUUID(),
    options: asJson(terms.options),
    clock: asJson(terms.clock),
    invite: randomBytes(10).toString('hex'),
    seed: games.newSeed(),
    creatorId: creator.id,
    createdAt: games.clock(),
    seats: { create: { ...seat, orders: asJson(orders), memory: asJson(memory) } },
  }
}

/** A request that is sent again makes no new game, so it needs no room. */
export async function mustHaveRoom(
  { db, quotas }: Games,
  creatorId: string,
  idempotencyKey: string | null,
): Promise<void> {
  const count = (where: object): Promise<number> => db.prisma.game.count({ where: { creatorId, ...where } })
  if (idempotencyKey !== null && (await count({ idempotencyKey })) > 0) return
  await quotas.allowAnother(OPEN_GAMES, () => count({ status: 'OPEN' }))
  await quotas.allowAnother(RUNNING_GAMES, () => count({ status: 'ACTIVE' }))
}

function termsOf(title: Title, request: Omit<z.output<typeof createGameInput>, 'idempotencyKey'>): Terms {
  const { min, max } = title.seats
  if (request.seats < min || request.seats > max) {
    throw new Refusal('INVALID_INPUT', `seats: ${title.name.en} is for ${min} to ${max} players.`)
  }
  if (request.bots >= request.seats) throw new Refusal('INVALID_INPUT', 'bots: one of the seats is yours.')
  // Where people wait hours for each other, nobody should be asked merely to roll.
  const byPost = request.seats - request.bots >= 2 && fullTime(request.clock) >= HOUR
  return {
    title: title.id,
    seatCount: request.seats,
    options: parseInput(title.options, request.options ?? {}),
    bots: request.bots,
    clock: request.clock,
    preset: request.orders ?? (byPost ? 'ASSIST' : 'MANUAL'),
    visibility: request.visibility,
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
      bots: true,
      clock: true,
      preset: true,
      visibility: true,
    },
  })
  if (isDeepStrictEqual(earlier, terms)) return id
  throw new Refusal('INVALID_INPUT', 'idempotencyKey: it was used before, for a game on other terms.')
}
