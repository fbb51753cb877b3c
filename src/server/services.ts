import type { Logger } from 'pino'
import { Accounts } from '../features/accounts/accounts.js'
import { type Timekeeper, Uptime } from '../features/games/clocks/uptime.js'
import { Games } from '../features/games/games.js'
import { features } from '../features/index.js'
import { randomSeed } from '../features/games/open-game.js'
import { AddressGuard, type Resolver, systemResolver } from '../features/notifications/guard.js'
import { Vapid } from '../features/notifications/push/vapid.js'
import { httpTransport, type Transport } from '../features/notifications/transport.js'
import { type Clock, systemClock } from '../infra/clock.js'
import type { Database } from '../infra/database/database.js'
import { Quotas, type SharedCounter } from '../infra/limits/quotas.js'
import { WorkShares } from '../infra/limits/work-shares.js'
import type { Services } from '../operations/services.js'
import type { Title } from '../rules/engine/title.js'
import { titles } from '../rules/titles/index.js'
import { createLog } from './log/log.js'
import { notificationSettings } from './notification-settings.js'
import type { Settings } from './settings.js'

/** All that a test may want to replace. */
export interface Dependencies {
  readonly titles: readonly Title[]
  /** The machine's clock. The server's time is this one with the corrections that `timekeeper` makes. */
  readonly clock: Clock
  readonly timekeeper: Timekeeper
  readonly newSeed: () => string
  readonly resolver: Resolver
  readonly transport: Transport
  readonly rateCounter: SharedCounter
  readonly shares: WorkShares
  readonly log: Logger
}

export function wireServices(
  db: Database,
  settings: Settings,
  replaced: Partial<Dependencies> = {},
): Services {
  const {
    log = createLog(settings),
    timekeeper = new Uptime(db.sql, replaced.clock ?? systemClock, log),
    newSeed = randomSeed,
    resolver = systemResolver,
    transport = httpTransport,
    shares = new WorkShares(settings.rateLimit),
  } = replaced
  const { clock } = timekeeper
  const quotas = new Quotas(clock, settings.rateLimit, replaced.rateCounter)
  const games = new Games(
    db,
    timekeeper,
    newSeed,
    replaced.titles ?? titles,
    quotas,
    settings.cachedGames,
    features,
  )
  const accounts = new Accounts(db, clock, quotas, settings, features, games.pubsub)
  const guard = new AddressGuard(settings.webhookAllow, resolver)
  const notifications = { guard, transport, vapid: new Vapid(db.sql), ...notificationSettings(settings) }
  return { db, clock, accounts, quotas, shares, games, notifications, network: settings, log }
}
