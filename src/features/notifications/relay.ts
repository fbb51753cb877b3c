import { secondsBetween } from '../../infra/clock.js'
import { isUnavailable } from '../../operations/refusal.js'
import type { Services } from '../../operations/services.js'
import type { Game } from '../games/game.js'
import { type Audience, audiencesOf } from './audience.js'
import { senderOf } from './channels/senders.js'
import { messageId } from './message-id.js'
import { claimNotices, type Envelope, type QueuedEvent, type Relayed, replaceNotices } from './outbox.js'
import { bareBody, bodiesOf } from './webhooks/body.js'

/** Long enough for a fault of the database to pass. */
const MAX_RETRY_SECONDS = 60

/**
 * Turns a batch of the outbox into a delivery for each webhook and a letter for each channel that wants a
 * notice, and tells how many notices it took. If it is cut short, the batch is claimed again and gives the same ids.
 */
export async function relayNotices(services: Services): Promise<number> {
  const { db, clock } = services
  const { taken, notices } = await claimNotices(db.sql, clock())
  if (notices.length === 0) return taken

  const load = loadingOnce(services)
  const audiences = await audiencesOf(db.sql, notices)
  // All at once, so that their reads share statements.
  const deliveries = await Promise.all(audiences.map((audience) => deliveriesFor(services, audience, load)))
  const relayed = audiences.filter((_, index) => deliveries[index])
  await replaceNotices(db.sql, {
    noticeIds: relayed.map(({ notice }) => notice.id),
    deliveries: deliveries.flatMap((made) => made ?? []),
    letters: relayed.flatMap(({ notice, channels }) =>
      channels
        .filter(({ kind }) => senderOf(services, kind))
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
  services: Services,
  { notice, webhooks }: Audience,
  load: (id: string) => Promise<Game>,
): Promise<Relayed['deliveries'] | null> {
  const deliveries = []
  for (const webhook of webhooks) {
    const bodies = await bodiesOf(services.games, load, notice, webhook.reader).catch((err: unknown) => {
      if (isUnavailable(err)) return null
      services.log.error({ err }, 'A game could not be read for a webhook')
      return secondsBetween(notice.at, services.clock()) < MAX_RETRY_SECONDS ? null : [bareBody(notice)]
    })
    if (!bodies) return null
    deliveries.push(...bodies.map((body, part) => ({ ...envelope(notice, webhook.id, part), body })))
  }
  return deliveries
}

function envelope({ id, type, at }: QueuedEvent, to: string, part = 0): Envelope {
  return { id: messageId(`${id} ${to} ${part}`), to, type, at }
}

function loadingOnce({ games }: Services): (id: string) => Promise<Game> {
  const loaded = new Map<string, Promise<Game>>()
  return (id) => {
    const game = loaded.get(id) ?? games.load(id)
    loaded.set(id, game)
    return game
  }
}
