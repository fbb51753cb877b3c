import { list, object, text } from '../../operations/fields.js'
import { defineOperation } from '../../operations/operation.js'
import type { Services } from '../../operations/services.js'
import { streamUpdates } from '../games/live/stream.js'
import { readPending } from './pending.js'
import { readNotice } from './stored-notice.js'

const MAX_GAMES = 100

const waitingShape = object('WaitingGames', 'The games in which a turn or a deal waits for your answer.', {
  gameIds: list(
    text('A game.'),
    `Up to ${MAX_GAMES}: those with a turn, the most urgent first, and then those with only a deal.`,
  ),
})

/** It loads no game, so every open page can follow it. */
export async function listWaitingGames(services: Services, userId: string): Promise<string[]> {
  const notices = await readPending(services, userId, MAX_GAMES)
  return [...new Set(notices.flatMap((notice) => readNotice(notice).data.gameId ?? []))].slice(0, MAX_GAMES)
}

export const waitingGames = defineOperation({
  description: 'Lists the games that wait for you.',
  scope: 'READ',
  route: 'GET /me/waiting-games',
  output: waitingShape,
  run: async (call) => ({ gameIds: await listWaitingGames(call, call.user.id) }),
})

export const waitingGamesChanged = defineOperation({
  description: 'The games that wait for you now, and again whenever that list changes.',
  scope: 'READ',
  kind: 'subscription',
  output: waitingShape,
  run(call) {
    let sent: string | undefined
    return streamUpdates(call.games.pubsub, call.user.id, call.caller.budget, async () => {
      const gameIds = await listWaitingGames(call, call.user.id)
      const before = sent
      sent = gameIds.join()
      return { items: sent === before ? [] : [{ gameIds }], next: 'wait' }
    })
  },
})
