import { checkRedis, UnusableRedisError } from '../../infra/redis/check.js'
import { notificationSettings } from '../../server/notification-settings.js'
import type { Settings } from '../../server/settings.js'
import { type Finding, ok, problem, reasonOf, skipped, warning } from './finding.js'

export async function redisFindings({ redisUrl }: Settings): Promise<Finding[]> {
  if (redisUrl === undefined) return [skipped('REDIS_URL is not set, so jobs run on the database.')]
  try {
    const { version, warnings } = await checkRedis(redisUrl)
    return [ok(`Redis ${version} answers and takes writes.`), ...warnings.map(warning)]
  } catch (error) {
    const advice = /NOAUTH|WRONGPASS|AUTH/.test(reasonOf(error))
      ? ' Check the user and password in REDIS_URL.'
      : ' Check that Redis is running, and the host and port in REDIS_URL. TLS takes rediss://.'
    const reason = `REDIS_URL cannot be used: ${reasonOf(error)}`
    return [problem(error instanceof UnusableRedisError ? reason : reason + advice)]
  }
}

export async function mailFindings(settings: Settings): Promise<Finding[]> {
  const { mailer } = notificationSettings(settings)
  if (mailer === null) return [skipped('SMTP_URL is not set, so no mail is sent.')]
  const { encrypted } = await mailer.verify()
  const findings = [
    encrypted
      ? ok('The server accepts the connection and any login, over TLS.')
      : warning(
          'The server accepts the connection and any login, but without TLS. Unless it is on this machine, use smtps:// or STARTTLS.',
        ),
  ]
  if (settings.mailFrom === undefined)
    findings.push(warning('MAKLER_MAIL_FROM is not set. Set it to an address that the server may send from.'))
  return findings
}

export async function telegramFindings(settings: Settings): Promise<Finding[]> {
  const { telegram } = notificationSettings({ ...settings, smtpUrl: undefined })
  if (telegram === null) return [skipped('MAKLER_TELEGRAM_TOKEN is not set, so there is no bot.')]
  try {
    return [ok(`The token is that of @${(await telegram.verify()).name}, which has no webhook.`)]
  } catch (error) {
    const reason = reasonOf(error)
    const namesSetting = reason.includes('MAKLER_TELEGRAM_')
    return [
      problem(namesSetting ? reason : `${reason} Check the network, and MAKLER_TELEGRAM_API if it is set.`),
    ]
  }
}
