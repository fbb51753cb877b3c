import type { Logger } from 'pino'
import type { Clock } from '../../infra/clock.js'
import type { Database } from '../../infra/database/database.js'
import type { Quotas } from '../../infra/limits/quotas.js'
import type { Caller } from '../../operations/caller.js'
import type { Games } from '../games/games.js'
import type { TelegramBot } from './channels/telegram-bot.js'
import type { AddressGuard } from './guard.js'
import type { Mailer } from './mail/mailer.js'
import type { Transport } from './transport.js'

declare module '../../operations/services.js' {
  interface Services {
    readonly courier: Courier
  }
}

/** All that telling people and programs about their games needs. */
export interface Courier {
  readonly db: Database
  readonly clock: Clock
  readonly quotas: Quotas
  readonly games: Games
  readonly log: Logger
  readonly guard: AddressGuard
  readonly transport: Transport
  /** Null unless the operator has set it up. */
  readonly mailer: Mailer | null
  readonly telegram: TelegramBot | null
  /** Where links lead. Without MAKLER_PUBLIC_URL it is where the server listens, which it learns late. */
  site: string
  /** Makler's own version. */
  readonly version: string
  createSignInLink(userId: string): Promise<{ code: string; expiresAt: Date }>
  /** Refuses a caller whose token is not proof enough to remove the account's mail address. */
  mayGiveUpMail(caller: Caller): Promise<void>
}
