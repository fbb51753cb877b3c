import { list, object, type Shown, text, whole } from '../../operations/fields.js'
import { defineOperation } from '../../operations/operation.js'
import type { Services } from '../../operations/services.js'
import { streamUpdates } from '../games/live/stream.js'
import { playerTopic } from '../games/live/topics.js'
import { readPending } from './pending.js'
import { readNotice } from './stored-notice.js'

const MAX_GAMES = 100

const waitingShape = object('WaitingGames', 'The games in which a turn or a deal waits for your answer.', {
  count: whole('How many there are, without a limit.'),
  gameIds: list(
    text('A game.'),
    `Up to ${MAX_GAMES}: those with a turn, the most urgent first, and then those with only a deal.`,
  ),
})

/** It loads no game, so every open page can follow it. */
export async function readWaitingGames(
  services: Services,
  userId: string,
): Promise<Shown<typeof waitingShape>> {
  const notices = await readPending(services, userId, MAX_GAMES)
  const gameIds = [...new Set(notices.flatMap((notice) => readNotice(notice).data.gameId ?? []))]
  const isComplete = notices.length < MAX_GAMES
  const count = isComplete ? gameIds.length : await countWaitingGames(services, userId)
  return { count, gameIds: gameIds.slice(0, MAX_GAMES) }
}

async function countWaitingGames({ db: { sql }, games }: Services, userId: string): Promise<number> {
  const all = games.features
    .flatMap(({ pendingGames }) => (pendingGames ? [pendingGames(sql, userId)] : []))
    .reduce((some, more) => sql`${some} UNION ${more}`)
  const [row] = await sql<{ count: number }[]>`SELECT count(*)::int FROM (${all}) AS waiting`
  return row?.count ?? 0
}

export const waitingGames = defineOperation({
  description: 'Counts and lists the games that wait for you.',
  scope: 'READ',
  route: 'GET /me/waiting-games',
  output: waitingShape,
  run: (call) => readWaitingGames(call, call.user.id),
})

export const waitingGamesChanged = defineOperation({
  description: 'The games that wait for you now, and again whenever that list changes.',
  scope: 'READ',
  kind: 'subscription',
  output: waitingShape,
  run(call) {
    let sent: string | undefined
    return streamUpdates(call.games.pubsub, playerTopic(call.user.id), call.caller.budget, async () => {
      const waiting = await readWaitingGames(call, call.user.id)
      const before = sent
      sent = JSON.stringify(waiting)
      return { items: sent === before ? [] : [waiting], next: 'wait' }
    })
  },
})
