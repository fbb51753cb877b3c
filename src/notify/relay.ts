import { secondsBetween } from '../common/clock.js'
import { Refusal } from '../common/refusal.js'
import type { Game } from '../games/game.js'
import { asJson } from '../store/database.js'
import type { Prisma } from '../store/generated/client.js'
import { claimNotices, type QueuedNotice } from '../store/outbox.js'
import { type Audience, audiencesOf } from './audience.js'
import { carrierOf } from './channels/carriers.js'
import type { Courier } from './courier.js'
import { messageId } from './message-id.js'
import { bareBody, bodiesOf } from './webhooks/body.js'

/** Long enough for a fault of the database to pass. */
const SECONDS_TO_READ_A_GAME = 60

type NewDelivery = Prisma.DeliveryCreateManyInput

/**
 * Turns a batch of the outbox into a delivery for each webhook and a letter for each channel that wants a
 * notice, and tells how many notices it took. If it is cut short, the batch is claimed again and gives the same ids.
 */
export async function relayNotices(courier: Courier): Promise<number> {
  const { db, clock } = courier
  const notices = await claimNotices(db.sql, clock())
  if (notices.length === 0) return 0

  const load = loadingOnce(courier)
  const relayed: Audience[] = []
  const deliveries: NewDelivery[] = []
  for (const audience of await audiencesOf(db, notices)) {
    const made = await deliveriesFor(courier, audience, load)
    if (!made) continue
    relayed.push(audience)
    deliveries.push(...made)
  }
  const letters = relayed.flatMap(({ notice, channels }) =>
    channels
      .filter(({ kind }) => carrierOf(courier, kind))
      .map(({ id }) => ({ ...envelope(notice, id), channelId: id, data: asJson(notice.data) })),
  )

  if (deliveries.length > 0) await db.prisma.delivery.createMany({ data: deliveries, skipDuplicates: true })
  if (letters.length > 0) await db.prisma.letter.createMany({ data: letters, skipDuplicates: true })
  await db.prisma.notice.deleteMany({ where: { id: { in: relayed.map(({ notice }) => notice.id) } } })
  return notices.length
}

/**
 * Null if the notice must wait, for a newer server or for another try at reading its game. A body is kept for
 * good, so only a game that stays broken gets one without its decision.
 */
async function deliveriesFor(
  courier: Courier,
  { notice, webhooks }: Audience,
  load: (id: string) => Promise<Game>,
): Promise<NewDelivery[] | null> {
  const deliveries: NewDelivery[] = []
  for (const webhook of webhooks) {
    const bodies = await bodiesOf(courier.games, load, notice, webhook).catch((err: unknown) => {
      if (err instanceof Refusal && err.code === 'UNAVAILABLE') return null
      courier.log.error({ err }, 'A game could not be read for a webhook')
      return secondsBetween(notice.at, courier.clock()) < SECONDS_TO_READ_A_GAME ? null : [bareBody(notice)]
    })
    if (!bodies) return null
    const { id } = webhook
    deliveries.push(
      ...bodies.map((body, part) => ({ ...envelope(notice, `${id} ${part}`), webhookId: id, body })),
    )
  }
  return deliveries
}

function envelope(
  { id, type, at }: QueuedNotice,
  to: string,
): { id: string; type: string; createdAt: Date; dueAt: Date } {
  return { id: messageId(`${id} ${to}`), type, createdAt: at, dueAt: at }
}

function loadingOnce({ games }: Courier): (id: string) => Promise<Game> {
  const loaded = new Map<string, Promise<Game>>()
  return (id) => {
    const game = loaded.get(id) ?? games.load(id)
    loaded.set(id, game)
    return game
  }
}
