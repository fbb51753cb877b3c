import { secondsBetween } from '../../infra/clock.js'
import type { Recipient } from '../../operations/notice.js'
import { isUnavailable } from '../../operations/refusal.js'
import type { Services } from '../../operations/services.js'
import type { Game } from '../games/game.js'
import { isHiddenNow, noticeContext } from '../games/notice-context.js'
import { senderOf } from './channels/senders.js'
import { wakeSenders } from './delivery-leases.js'
import { FEED_STOPPED } from './feed/append.js'
import { readFeedOwners } from './feed/owners.js'
import { feedTopic } from './feed/topic.js'
import { readListeners } from './listeners.js'
import { messageId } from './message-id.js'
import { claimEvents, type Envelope, type QueuedEvent, type Relayed, replaceEvents } from './outbox.js'
import { kindOf, readNotice } from './stored-notice.js'
import { webhookBody } from './webhooks/body.js'

/** How long a game that cannot be read is tried again: long enough for a fault of the database to pass. */
const MAX_RETRY_SECONDS = 60

type LoadGame = (id: string) => Promise<Game>

/**
 * Turns a batch of outbox events into a delivery for each webhook, a notification for each channel and an entry for each
 * feed that wants them, and gives the size of the batch. A batch that is interrupted is claimed again.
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
  const outcomes = await Promise.all(
    events.sort(byOccurrence).map((event) => relay(services, event, loadOnce)),
  )
  const relayed = withOneStopEach(outcomes.filter((each) => each !== null))
  await replaceEvents(db.sql, relayed, clock())
  const topics = new Set(relayed.flatMap(({ entries }) => entries.map(({ to }) => feedTopic(to).name)))
  if (topics.size > 0) games.pubsub.publish(...topics)
  if (relayed.some(({ deliveries }) => deliveries.length > 0)) wakeSenders(services, 'webhooks')
  if (relayed.some(({ notifications }) => notifications.length > 0)) wakeSenders(services, 'channels')
  return taken
}

/** The events of one commit have the same time, and go by their moves, with the end of the game last. */
function byOccurrence(a: QueuedEvent, b: QueuedEvent): number {
  const seq = (event: QueuedEvent): number => Number(readNotice(event).data.seq ?? 0)
  const isEnd = ({ type }: QueuedEvent): number => Number(type === 'game.finished')
  return +a.at - +b.at || seq(a) - seq(b) || isEnd(a) - isEnd(b) || a.type.localeCompare(b.type)
}

function withOneStopEach(relayed: readonly Relayed[]): Relayed[] {
  const stopped = new Set<string>()
  return relayed.map((each) => ({
    ...each,
    entries: each.entries.filter(
      ({ type, to }) => type !== FEED_STOPPED || (!stopped.has(to) && stopped.add(to)),
    ),
  }))
}

/** Null if the event must wait, for a newer server or for another try at reading its game. */
async function relay(services: Services, event: QueuedEvent, load: LoadGame): Promise<Relayed | null> {
  const { db, clock } = services
  const { type, userId, at } = event
  const { data, isPublic } = readNotice(event)
  const addressing = { userId, gameId: userId === null ? (data.gameId ?? null) : null, type }
  const [listeners, feedOwners] = await Promise.all([
    readListeners(db.sql, { ...addressing, kind: kindOf(event) }),
    readFeedOwners(db.sql, { ...addressing, now: clock().toISOString() }),
  ])
  const envelope = (to: string, part = 0): Envelope => ({
    id: messageId(`${event.id} ${to} ${part}`),
    to,
    type,
    at,
  })
  // A user's webhooks and feed get the same bodies, made once.
  const built = new Map<string | undefined, string[] | null>()
  const bodiesFor = async (recipient: Recipient | null): Promise<string[] | null> => {
    const bodies = built.get(recipient?.id) ?? (await buildBodies(services, event, load, recipient))
    built.set(recipient?.id, bodies)
    return bodies
  }

  const relayed: Relayed = { eventId: event.id, deliveries: [], notifications: [], entries: [] }
  for (const { id, channel, recipient, isAppWebhook } of listeners) {
    if (channel) {
      if (senderOf(services, channel)) relayed.notifications.push({ ...envelope(id), data })
    } else if (recipient || isPublic) {
      const bodies = await bodiesFor(recipient)
      if (!bodies) return null
      const deliveries = bodies.map((body, part) => ({ ...envelope(id, part), body }))
      relayed.deliveries.push(
        ...(isAppWebhook && recipient ? deliveries.map((each) => forApp(each, recipient.id)) : deliveries),
      )
    }
  }
  for (const { recipient, isKept } of feedOwners) {
    if (isKept) {
      const bodies = await bodiesFor(recipient)
      if (!bodies) return null
      relayed.entries.push(...bodies.map((body, part) => ({ ...envelope(recipient.id, part), body })))
    } else {
      const body = webhookBody(FEED_STOPPED, at, { userId: recipient.id })
      relayed.entries.push({ ...envelope(recipient.id), type: FEED_STOPPED, body })
    }
  }
  return relayed
}

/** Several players of one game may use one app, so each message names its user and has an id of its own. */
function forApp(delivery: Relayed['deliveries'][number], forUserId: string): Relayed['deliveries'][number] {
  const { type, at, id, body } = delivery
  const { data } = JSON.parse(body) as { data: object }
  return {
    ...delivery,
    id: messageId(`${id} ${forUserId}`),
    forUserId,
    body: webhookBody(type, at, { ...data, userId: forUserId }),
  }
}

function buildBodies(
  services: Services,
  event: QueuedEvent,
  load: LoadGame,
  recipient: Recipient | null,
): Promise<string[] | null> {
  const { data, webhook } = readNotice(event)
  const context = noticeContext(services.games, () => load(data.gameId ?? ''), recipient)
  return Promise.resolve(webhook?.build(data, context) ?? [data])
    .then((sent) => sent.map((each) => webhookBody(event.type, event.at, each)))
    .catch((error: unknown) => fallbackBodies(services, event, error))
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
