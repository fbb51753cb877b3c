import { isDeepStrictEqual } from 'node:util'
import { defineQuota } from '../../infra/limits/quotas.js'
import { defineOperation } from '../../operations/operation.js'
import { required } from '../../rules/engine/state.js'
import type { Games } from '../games/games.js'
import { newGame } from '../games/open-game.js'
import { changeAndView } from '../games/read.js'
import { keyReused } from '../games/refusals.js'
import { insertGame, type Terms } from '../games/store/new-game.js'
import { gameTermsInput, installedTitle, termsBody, termsOf } from '../games/terms-input.js'
import { gameShape } from '../games/views/game.js'
import { startIfFull } from './join.js'

const OPEN_GAMES = defineQuota('TOO_MANY_OPEN_GAMES', {
  max: 100,
  of: { en: 'games of its own that wait for players', ru: 'своих партий, ожидающих игроков,' },
})
const RUNNING_GAMES = defineQuota('TOO_MANY_RUNNING_GAMES', {
  max: 1_000,
  of: { en: 'running games of its own', ru: 'своих идущих партий' },
})

export const createGame = defineOperation({
  description: 'Opens a game, with you in seat 0. It starts when it is full.',
  scope: 'PLAY',
  route: 'POST /games',
  rest: { status: 201, body: termsBody('game') },
  input: gameTermsInput,
  output: gameShape,
  async run(call, input) {
    const { games, user } = call
    const { idempotencyKey } = input
    const title = installedTitle(games, input.title)
    const terms = termsOf(title, input)
    await checkGameQuotas(games, user.id, idempotencyKey)
    const game = { ...newGame(games, title, terms, user), idempotencyKey }
    const isNew = await insertGame(games.db.sql, game)
    const id = isNew ? game.id : await createdEarlier(games, user.id, required(idempotencyKey, 'key'), terms)
    return changeAndView(call, id, startIfFull)
  },
})

/** A repeated request makes no new game, so it is not checked against the quotas. A league's tables do not count. */
export async function checkGameQuotas(
  { db, quotas }: Games,
  creatorId: string,
  idempotencyKey: string | null,
): Promise<void> {
  const count = (where: object): Promise<number> =>
    db.prisma.game.count({ where: { creatorId, leagueId: null, ...where } })
  if (idempotencyKey !== null && (await count({ idempotencyKey })) > 0) return
  await quotas.allowAnother(OPEN_GAMES, () => count({ status: 'OPEN' }))
  await quotas.allowAnother(RUNNING_GAMES, () => count({ status: 'ACTIVE' }))
}

export async function createdEarlier(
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
      botLevel: true,
      clock: true,
      preset: true,
      visibility: true,
      rated: true,
    },
  })
  if (isDeepStrictEqual(earlier, terms)) return id
  throw keyReused()
}
