import { OUTBOX_TOPIC } from '../../infra/database/outbox.js'
import type { LoopJob, PeriodicJob, QueueJob } from '../../infra/queue/definitions.js'
import type { Services } from '../../operations/services.js'
import { readTelegram } from './channels/telegram-link.js'
import { claimLeases, withLease, type Lease } from './delivery-leases.js'
import { sendNotifications } from './messages/send.js'
import { queueReminders } from './outbox.js'
import { relayNotices } from './relay.js'
import { prune, pruneFeeds } from './prune.js'
import { deliver } from './webhooks/deliver.js'

const reminders: PeriodicJob<Services> = {
  kind: 'periodic',
  name: 'reminders',
  everySeconds: 1,
  run: ({ db, clock }) => queueReminders(db.sql, clock()),
}

const outbox: LoopJob<Services> = {
  kind: 'loop',
  name: 'outbox',
  onWork: ({ games }, wake) => games.pubsub.on({ name: OUTBOX_TOPIC }, wake),
  run: relayNotices,
}

/** An item is a lease on one endpoint, so an endpoint that hangs takes one slot however much waits for it. */
export const webhooks: QueueJob<Services, Lease> = {
  kind: 'queue',
  name: 'webhooks',
  concurrency: 256,
  prefersLocal: true,
  external: true,
  onWork: ({ games }, wake) => games.pubsub.on({ name: 'webhooks' }, wake),
  claim: ({ db, clock }) => claimLeases(db.sql, 'webhooks', clock()),
  perform: (services, lease) => withLease(services, 'webhooks', lease, () => deliver(services, lease.id)),
}

/** Mail, web push and chat apps, leased as webhooks are. */
export const messages: QueueJob<Services, Lease> = {
  kind: 'queue',
  name: 'messages',
  concurrency: 64,
  external: true,
  onWork: ({ games }, wake) => games.pubsub.on({ name: 'channels' }, wake),
  claim: ({ db, clock }) => claimLeases(db.sql, 'channels', clock()),
  perform: (services, lease) =>
    withLease(services, 'channels', lease, () => sendNotifications(services, lease.id)),
}

const pruning: PeriodicJob<Services> = {
  kind: 'periodic',
  name: 'pruning',
  everySeconds: 3600,
  optional: true,
  run: (services) => prune(services).then(() => 0),
}

const feedPruning: PeriodicJob<Services> = {
  kind: 'periodic',
  name: 'feed-pruning',
  everySeconds: 3600,
  optional: true,
  run: pruneFeeds,
}

/** Telegram serves one reader at a time. */
const telegram: LoopJob<Services> = {
  kind: 'loop',
  name: 'telegram',
  optional: true,
  leaderOnly: true,
  isEnabled: ({ notifications }) => Boolean(notifications.telegram),
  run: readTelegram,
}

export const jobs = [reminders, outbox, webhooks, messages, pruning, feedPruning, telegram]
