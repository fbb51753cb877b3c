import { secondsBetween } from '../../infra/clock.js'
import { isUnavailable } from '../../operations/refusal.js'
import type { Game } from '../games/game.js'
import { claimNotices, type Message, type QueuedEvent, type Relayed, replaceNotices } from './outbox.js'
import { type Audience, audiencesOf } from './audience.js'
import { carrierOf } from './channels/carriers.js'
import type { Courier } from './courier.js'
import { messageId } from './message-id.js'
import { bareBody, bodiesOf } from './webhooks/body.js'

/** Long enough for a fault of the database to pass. */
const SECONDS_TO_READ_A_GAME = 60

/**
 * Turns a batch of the outbox into a delivery for each webhook and a letter for each channel that wants a
 * notice, and tells how many notices it took. If it is cut short, the batch is claimed again and gives the same ids.
 */
export async function relayNotices(courier: Courier): Promise<number> {
  const { db, clock } = courier
  const { taken, notices } = await claimNotices(db.sql, clock())
  if (notices.length === 0) return taken

  const load = loadingOnce(courier)
  const audiences = await audiencesOf(db.sql, notices)
  // All at once, so that their reads share statements.
  const deliveries = await Promise.all(audiences.map((audience) => deliveriesFor(courier, audience, load)))
  const relayed = audiences.filter((_, index) => deliveries[index])
  await replaceNotices(db.sql, {
    noticeIds: relayed.map(({ notice }) => notice.id),
    deliveries: deliveries.flatMap((made) => made ?? []),
    letters: relayed.flatMap(({ notice, channels }) =>
      channels
        .filter(({ kind }) => carrierOf(courier, kind))
        .map(({ id }) => ({ ...envelope(notice, id), data: notice.data })),
    ),
  })
  return taken
}

/**
 * Null if the notice must wait, for a newer server or for another try at reading its game. A body is kept for
 * good, so only a game that stays broken gets one without its decision.
 */
async function deliveriesFor(
  courier: Courier,
  { notice, webhooks }: Audience,
  load: (id: string) => Promise<Game>,
): Promise<Relayed['deliveries'] | null> {
  const deliveries = []
  for (const webhook of webhooks) {
    const bodies = await bodiesOf(courier.games, load, notice, webhook.reader).catch((err: unknown) => {
      if (isUnavailable(err)) return null
      courier.log.error({ err }, 'A game could not be read for a webhook')
      return secondsBetween(notice.at, courier.clock()) < SECONDS_TO_READ_A_GAME ? null : [bareBody(notice)]
    })
    if (!bodies) return null
    deliveries.push(...bodies.map((body, part) => ({ ...envelope(notice, webhook.id, part), body })))
  }
  return deliveries
}

function envelope({ id, type, at }: QueuedEvent, to: string, part = 0): Message {
  return { id: messageId(`${id} ${to} ${part}`), to, type, at }
}

function loadingOnce({ games }: Courier): (id: string) => Promise<Game> {
  const loaded = new Map<string, Promise<Game>>()
  return (id) => {
    const game = loaded.get(id) ?? games.load(id)
    loaded.set(id, game)
    return game
  }
}
