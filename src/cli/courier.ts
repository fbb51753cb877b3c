import { isIPv6 } from 'node:net'
import { TelegramBot } from '../notify/channels/telegram-bot.js'
import type { Courier } from '../notify/courier.js'
import { Mailer } from '../notify/mail/mailer.js'
import type { Settings } from './settings.js'

/** The parts of the courier that the operator's settings decide. */
export function outlets(settings: Settings): Pick<Courier, 'site' | 'mailer' | 'telegram'> {
  const { host, port, publicUrl, smtpUrl, mailFrom, telegramToken, telegramApi } = settings
  const site = publicUrl ?? `http://${isIPv6(host) ? `[${host}]` : host}:${port}`
  const domain = publicUrl ? new URL(publicUrl).hostname : 'localhost'
  return {
    site,
    mailer: smtpUrl ? new Mailer(smtpUrl, mailFrom ?? `Makler <makler@${domain}>`) : null,
    telegram: telegramToken ? new TelegramBot(telegramToken, telegramApi) : null,
  }
}
