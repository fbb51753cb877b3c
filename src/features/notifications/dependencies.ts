import type { TelegramBot } from './channels/telegram-bot.js'
import type { AddressGuard } from './guard.js'
import type { Mailer } from './mail/mailer.js'
import type { Vapid } from './push/vapid.js'
import type { Transport } from './transport.js'

declare module '../../operations/services.js' {
  interface Services {
    readonly notifications: NotificationDependencies
  }
}

/** What this feature needs in order to reach other servers. */
export interface NotificationDependencies {
  readonly guard: AddressGuard
  readonly transport: Transport
  readonly vapid: Vapid
  /** Null without SMTP_URL. */
  readonly mailer: Mailer | null
  /** Null without MAKLER_TELEGRAM_TOKEN. */
  readonly telegram: TelegramBot | null
  /** The base URL of links. Without MAKLER_PUBLIC_URL it is set once the server knows its port. */
  site: string
  /** Makler's own version. */
  readonly version: string
}
