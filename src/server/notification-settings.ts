import { TelegramBot } from '../features/notifications/channels/telegram-bot.js'
import type { NotificationDependencies } from '../features/notifications/dependencies.js'
import { Mailer } from '../features/notifications/mail/mailer.js'
import { type Settings, siteOf } from './settings.js'
import { VERSION } from './version.js'

/** The dependencies of notifications that the operator's settings decide. */
export function notificationSettings(
  settings: Settings,
): Omit<NotificationDependencies, 'guard' | 'transport' | 'vapid'> {
  const { publicUrl, smtpUrl, mailFrom, telegramToken, telegramApi } = settings
  const domain = publicUrl ? new URL(publicUrl).hostname : 'localhost'
  return {
    site: siteOf(settings),
    version: VERSION,
    mailer: smtpUrl ? new Mailer(smtpUrl, mailFrom ?? `Makler <makler@${domain}>`) : null,
    telegram: telegramToken ? new TelegramBot(telegramToken, telegramApi) : null,
  }
}
