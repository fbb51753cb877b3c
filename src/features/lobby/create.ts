import { randomBytes, randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { HOUR } from '../../infra/clock.js'
import { defineQuota } from '../../infra/limits/quotas.js'
import type { User } from '../../operations/caller.js'
import { whole } from '../../operations/fields.js'
import { line, orElse, trimmedLine } from '../../operations/input.js'
import { defineOperation } from '../../operations/operation.js'
import { defineRefusal } from '../../operations/refusal.js'
import { camelCase, pascalCase, upperSnake } from '../../operations/spelling.js'
import { record } from '../../rules/engine/fields.js'
import { required } from '../../rules/engine/state.js'
import type { Title } from '../../rules/engine/title.js'
import { titles } from '../../rules/titles/index.js'
import { clockInput, DEFAULT_CLOCK, fullTime } from '../games/clocks/terms.js'
import type { Games } from '../games/games.js'
import { figuresInput, withHouseRules } from '../games/house-rules.js'
import { optionFields, optionsFor, refuseOtherTitles } from '../games/inputs.js'
import { changeAndView } from '../games/read.js'
import { keyReused } from '../games/refusals.js'
import { newSeat } from '../games/seating.js'
import { insertGame, type NewGame, type Terms } from '../games/store/new-game.js'
import { gameShape } from '../games/views/game.js'
import { ordersPreset } from '../games/views/orders.js'
import { visibility } from '../games/views/terms.js'
import { titleInput } from '../games/views/title.js'
import { startIfFull } from './join.js'

const OPEN_GAMES = defineQuota('TOO_MANY_OPEN_GAMES', {
  max: 100,
  of: { en: 'games of its own that wait for players', ru: 'своих партий, ожидающих игроков,' },
})
const RUNNING_GAMES = defineQuota('TOO_MANY_RUNNING_GAMES', {
  max: 1_000,
  of: { en: 'running games of its own', ru: 'своих идущих партий' },
})

const notInstalled = defineRefusal(
  'INVALID_INPUT',
  'TITLE_NOT_INSTALLED',
  ({ title }: { title: string }) => ({
    en: `${title} is not installed on this server.`,
    ru: `Игра ${title} на этом сервере не установлена.`,
  }),
)

const wrongSeatCount = defineRefusal(
  'INVALID_INPUT',
  'WRONG_SEAT_COUNT',
  ({ min, max }: { min: number; max: number }) => ({
    en: `This title is for ${min} to ${max} players, so choose that many seats.`,
    ru: `В эту игру играют от ${min} до ${max} человек.`,
  }),
)

const tooManyBots = defineRefusal('INVALID_INPUT', 'TOO_MANY_BOTS', {
  en: 'There are too many bots: one of the seats is yours.',
  ru: 'Слишком много ботов: одно место ваше.',
})

const MAX_NAME_LENGTH = 60

const termsInput = {
  name: orElse(trimmedLine(MAX_NAME_LENGTH), '')
    .transform((name) => name || null)
    .describe(`What lists and the subjects of mail call it, in at most ${MAX_NAME_LENGTH} characters.`),
  figures: figuresInput.describe(
    'House rules: the figures to change, each at most once. A game that changes any is unrated.',
  ),
  bots: orElse(z.int().min(0).default(0), 0).describe(
    'Of the seats, how many are bots. They take the last ones.',
  ),
  clock: orElse(clockInput, DEFAULT_CLOCK),
  orders: orElse(ordersPreset, null).describe(
    "Every person's starting preset: by default `ASSIST` if two or more people have an hour or more, else `MANUAL`.",
  ),
  visibility: orElse(visibility, 'PRIVATE').describe('Private by default.'),
  rated: orElse(z.boolean().default(true), true).describe(
    'False for a friendly game, which changes no rating.',
  ),
  idempotencyKey: orElse(line(128), null).describe(
    'Sent again with the same key, a request gives the same game.',
  ),
}

const createGameInput = {
  ...optionFields(),
  title: titleInput.describe('What to play.'),
  seats: whole('How many will play.'),
  ...termsInput,
}

/** REST has a body for each title, with all its options under `options`. */
function bodyFor({ id, name, seats, options }: Title): z.ZodObject {
  return record(`New${pascalCase(id)}Game`, `The terms of a game of ${name.en}.`, {
    title: z.literal(upperSnake(id)),
    seats: createGameInput.seats.min(seats.min).max(seats.max),
    options: options.optional(),
    ...termsInput,
  })
}

const restBody = z
  .discriminatedUnion('title', titles.map(bodyFor) as [z.ZodObject])
  .transform(({ options, ...terms }) => {
    const title = titleInput.parse(terms.title)
    return { ...terms, title, [camelCase(title)]: options }
  })

export const createGame = defineOperation({
  description: 'Opens a game, with you in seat 0. It starts when it is full.',
  scope: 'PLAY',
  route: 'POST /games',
  rest: { status: 201, body: restBody },
  input: createGameInput,
  output: gameShape,
  async run(call, input) {
    const { games, user } = call
    const { idempotencyKey } = input
    const title = games.titleNamed(input.title)
    if (!title) throw notInstalled({ title: upperSnake(input.title) })
    const terms = termsOf(title, input)
    await checkGameQuotas(games, user.id, idempotencyKey)
    const game = { ...newGame(games, title, terms, user), idempotencyKey }
    const isNew = await insertGame(games.db.sql, game)
    const id = isNew ? game.id : await createdEarlier(games, user.id, required(idempotencyKey, 'key'), terms)
    return changeAndView(call, id, startIfFull)
  },
})

/** The secret from which all of a game's dice and shuffles follow. */
export function randomSeed(): string {
  return randomBytes(32).toString('hex')
}

/** An open game with its creator in seat 0, ready to be stored. */
export function newGame(games: Games, title: Title, terms: Terms, creator: User): NewGame {
  return {
    ...terms,
    id: randomUUID(),
    invite: randomBytes(10).toString('hex'),
    seed: games.newSeed(),
    creatorId: creator.id,
    createdAt: games.clock(),
    seats: [newSeat(title, terms, 0, creator)],
  }
}

/** A repeated request makes no new game, so it is not checked against the quotas. */
export async function checkGameQuotas(
  { db, quotas }: Games,
  creatorId: string,
  idempotencyKey: string | null,
): Promise<void> {
  const count = (where: object): Promise<number> => db.prisma.game.count({ where: { creatorId, ...where } })
  if (idempotencyKey !== null && (await count({ idempotencyKey })) > 0) return
  await quotas.allowAnother(OPEN_GAMES, () => count({ status: 'OPEN' }))
  await quotas.allowAnother(RUNNING_GAMES, () => count({ status: 'ACTIVE' }))
}

function termsOf(title: Title, input: z.output<z.ZodObject<typeof createGameInput>>): Terms {
  refuseOtherTitles(title, input)
  if (input.seats < title.seats.min || input.seats > title.seats.max) throw wrongSeatCount(title.seats)
  if (input.bots >= input.seats) throw tooManyBots()
  // Where people wait hours for each other, nobody should be asked merely to roll.
  const byPost = input.seats - input.bots >= 2 && fullTime(input.clock) >= HOUR
  return {
    name: input.name,
    title: title.id,
    seatCount: input.seats,
    options: withHouseRules(title, optionsFor(title, input), input.figures),
    bots: input.bots,
    clock: input.clock,
    preset: input.orders ?? (byPost ? 'ASSIST' : 'MANUAL'),
    visibility: input.visibility,
    rated: input.rated,
  }
}

async function createdEarlier(
  { db }: Games,
  creatorId: string,
  idempotencyKey: string,
  terms: Terms,
): Promise<string> {
  const { id, ...earlier } = await db.prisma.game.findUniqueOrThrow({
    where: { creatorId_idempotencyKey: { creatorId, idempotencyKey } },
    select: {
      id: true,
      name: true,
      title: true,
      seatCount: true,
      options: true,
      bots: true,
      clock: true,
      preset: true,
      visibility: true,
      rated: true,
    },
  })
  if (isDeepStrictEqual(earlier, terms)) return id
  throw keyReused()
}
