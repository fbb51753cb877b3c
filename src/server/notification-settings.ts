import { TelegramBot } from '../features/notifications/channels/telegram-bot.js'
import type { Courier } from '../features/notifications/courier.js'
import { Mailer } from '../features/notifications/mail/mailer.js'
import { type Settings, siteOf } from './settings.js'
import { VERSION } from '../cli/version.js'

/** The parts of the courier that the operator's settings decide. */
export function outlets(settings: Settings): Pick<Courier, 'site' | 'version' | 'mailer' | 'telegram'> {
  const { publicUrl, smtpUrl, mailFrom, telegramToken, telegramApi } = settings
  const domain = publicUrl ? new URL(publicUrl).hostname : 'localhost'
  return {
    site: siteOf(settings),
    version: VERSION,
    mailer: smtpUrl ? new Mailer(smtpUrl, mailFrom ?? `Makler <makler@${domain}>`) : null,
    telegram: telegramToken ? new TelegramBot(telegramToken, telegramApi) : null,
  }
}
