import { z } from 'zod'
import { register } from '../../src/features/accounts/register.js'
import { wireServices } from '../../src/server/services.js'
import { readSettings } from '../../src/server/settings.js'
import { type Caller, nobody, onBehalfOf } from '../../src/operations/caller.js'
import { SeatObservation } from '../../src/rules/bots/bot.js'
import { newBot } from '../../src/rules/bots/bots.js'
import { Random } from '../../src/rules/bots/random.js'
import { safeDefault } from '../../src/rules/engine/decision.js'
import { createGame } from '../../src/features/lobby/create.js'
import { parseInput } from '../../src/operations/input.js'
import type { Operation } from '../../src/operations/operation.js'
import type { Services } from '../../src/operations/services.js'
import { upperSnake } from '../../src/operations/spelling.js'
import { joinGame } from '../../src/features/lobby/join.js'
import { cancelGame } from '../../src/features/lobby/open-games.js'
import { resign } from '../../src/features/games/play.js'
import type { Database, GameStatus } from '../../src/infra/database/database.js'

const TABLES = [
  { seats: 2, bots: 0 },
  { seats: 3, bots: 0 },
  { seats: 4, bots: 0 },
  { seats: 3, bots: 1 },
]
const MAX_PEOPLE = 4
const MOVES_PLAYED = 4

export interface Template {
  readonly id: string
  readonly status: GameStatus
}

/** Really plays a game for each title, status and kind of table: a very short one, or one of about `moves` moves. */
export async function playTemplates(
  db: Database,
  titles: readonly string[],
  statuses: readonly GameStatus[],
  moves?: number,
): Promise<Template[]> {
  const services = wireServices(db, readSettings({ MAKLER_RATE_LIMIT: 'off' }))
  const { games } = services
  const people: Caller[] = []
  while (people.length < MAX_PEOPLE) {
    const { user } = await perform(services, register, nobody('en'), {
      name: `Template ${people.length + 1}`,
    })
    people.push(onBehalfOf(user, 'en'))
  }

  const templates: Template[] = []
  for (const title of games.titles.filter(({ id }) => titles.includes(id))) {
    for (const table of TABLES.filter(({ seats }) => seats >= title.seats.min && seats <= title.seats.max)) {
      for (const status of statuses) {
        const players = people.slice(0, table.seats - table.bots)
        const { id } = await perform(services, createGame, players[0], {
          ...table,
          title: upperSnake(title.id),
          orders: moves ? undefined : 'MANUAL',
          visibility: 'PUBLIC',
        })
        await bringTo(status, services, id, players)
        // From half of the mean to one and a half, so that the games lie at all distances from a snapshot.
        if (moves) await playOn(services, id, moves * (0.5 + ((templates.length * 0.618) % 1)))
        templates.push({ id, status: (await games.load(id)).record.status })
      }
    }
  }
  return templates
}

async function bringTo(
  status: GameStatus,
  services: Services,
  gameId: string,
  players: Caller[],
): Promise<void> {
  const { games } = services
  const [host, ...guests] = players
  if (status === 'ABANDONED') await perform(services, cancelGame, host, { gameId })
  if (status === 'ABANDONED' || status === 'OPEN') return

  for (const guest of guests) await perform(services, joinGame, guest, { gameId })
  for (let move = 0; move < MOVES_PLAYED; move++) {
    await games.change(gameId, (draft) => {
      const [decision] = draft.match!.decisions
      draft.play(decision, safeDefault(decision), 'PLAYER')
    })
  }
  if (status === 'ACTIVE') return
  for (const player of players.toReversed()) {
    if ((await games.load(gameId)).record.status === 'ACTIVE')
      await perform(services, resign, player, { gameId })
  }
}

async function playOn({ games }: Services, gameId: string, length: number): Promise<void> {
  const random = new Random(gameId)
  let game = await games.load(gameId)
  const bots = game.record.seats.map(() => newBot(game.title, 'standard'))
  while (game.record.seq < length && game.record.status === 'ACTIVE') {
    const decision = game.match.decisions.at(-1)
    const action = bots[decision.seat](new SeatObservation(game.match, decision), random)
    game = (await games.change(gameId, (draft) => draft.play(decision, action, 'PLAYER'))).game
  }
}

/** Runs an operation with no API in between. */
async function perform<Result>(
  services: Services,
  { run, input }: Operation<Result>,
  caller: Caller,
  given: object,
) {
  return run({ caller, user: caller.user, ...services }, parseInput(z.object(input), given), undefined)
}
