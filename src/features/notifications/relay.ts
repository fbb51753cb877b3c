import { secondsBetween } from '../../infra/clock.js'
import { isUnavailable } from '../../operations/refusal.js'
import type { Services } from '../../operations/services.js'
import type { Game } from '../games/game.js'
import { isHiddenNow, noticeContext } from '../games/notice-context.js'
import { senderOf } from './channels/senders.js'
import { readListeners } from './listeners.js'
import { messageId } from './message-id.js'
import { claimEvents, type Envelope, type QueuedEvent, type Relayed, replaceEvents } from './outbox.js'
import { kindOf, readNotice } from './stored-notice.js'
import { webhookBody } from './webhooks/body.js'

/** How long a game that cannot be read is tried again: long enough for a fault of the database to pass. */
const MAX_RETRY_SECONDS = 60

type LoadGame = (id: string) => Promise<Game>

/**
 * Turns a batch of outbox events into a delivery for each webhook and a notification for each channel that wants
 * them, and gives the size of the batch. A batch that is interrupted is claimed again, and gives the same ids.
 */
export async function relayNotices(services: Services): Promise<number> {
  const { db, clock, games } = services
  const { taken, events } = await claimEvents(db.sql, clock())
  if (events.length === 0) return taken

  const loaded = new Map<string, Promise<Game>>()
  const loadOnce: LoadGame = (id) => {
    const game = loaded.get(id) ?? games.load(id)
    loaded.set(id, game)
    return game
  }
  // The events are relayed concurrently, so that their reads share statements.
  const relayed = await Promise.all(events.map((event) => relay(services, event, loadOnce)))
  await replaceEvents(
    db.sql,
    relayed.filter((each) => each !== null),
  )
  return taken
}

/** Null if the event must wait, for a newer server or for another try at reading its game. */
async function relay(services: Services, event: QueuedEvent, load: LoadGame): Promise<Relayed | null> {
  const { type, userId, at } = event
  const { data, isPublic, webhook } = readNotice(event)
  const gameId = userId === null ? (data.gameId ?? null) : null
  const listeners = await readListeners(services.db.sql, { userId, gameId, type, kind: kindOf(event) })
  const envelope = (to: string, part = 0): Envelope => ({
    id: messageId(`${event.id} ${to} ${part}`),
    to,
    type,
    at,
  })

  const relayed: Relayed = { eventId: event.id, deliveries: [], notifications: [] }
  for (const { id, channel, recipient } of listeners) {
    if (channel) {
      if (senderOf(services, channel)) relayed.notifications.push({ ...envelope(id), data })
    } else if (recipient || isPublic) {
      const context = noticeContext(services.games, () => load(data.gameId ?? ''), recipient)
      const bodies = await Promise.resolve(webhook?.build(data, context) ?? [data])
        .then((sent) => sent.map((each) => webhookBody(type, at, each)))
        .catch((error: unknown) => fallbackBodies(services, event, error))
      if (!bodies) return null
      relayed.deliveries.push(...bodies.map((body, part) => ({ ...envelope(id, part), body })))
    }
  }
  return relayed
}

/** A body never changes once it is made, so the bare stored data is sent only if the game stays unreadable. */
function fallbackBodies(
  { log, clock }: Services,
  { type, at, data }: QueuedEvent,
  err: unknown,
): string[] | null {
  if (isHiddenNow(err)) return []
  if (isUnavailable(err)) return null
  log.error({ err }, 'A game could not be read for a webhook')
  return secondsBetween(at, clock()) < MAX_RETRY_SECONDS ? null : [webhookBody(type, at, data)]
}
