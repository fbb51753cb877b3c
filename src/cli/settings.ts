import { isIP, isIPv6 } from 'node:net'
import { resolve } from 'node:path'
import ipaddr from 'ipaddr.js'
import { z } from 'zod'

/** An address and a prefix length, as ipaddr.js matches them. */
export type Cidr = ReturnType<typeof ipaddr.parseCIDR>

export class SettingsError extends Error {
  override name = 'SettingsError'
}

// No message below quotes the value: a url may hold a password, even one put in the wrong variable.

const port = z
  .string()
  .refine((text) => /^\d+$/.test(text) && Number(text) <= 65_535, 'must be a whole number from 0 to 65535')
  .transform(Number)

const host = z
  .string()
  .refine((text) => isIP(text) !== 0 || /^[\w.-]+$/.test(text), 'must be a host name or an IP address')

const cidrList = z.string().transform((text, context): Cidr[] => {
  const entries = text.split(',').map((entry) => entry.trim())
  const bad = entries.findIndex((entry) => entry !== '' && !isCidr(entry))
  if (bad < 0) return entries.filter(Boolean).map((entry) => ipaddr.parseCIDR(entry))
  context.addIssue(`must list CIDR ranges, such as 10.0.0.0/8,::1/128, but entry ${bad + 1} is not one`)
  return z.NEVER
})

const seconds = z
  .string()
  .refine((text) => /^\d+$/.test(text) && Number(text) <= 300, 'must be a whole number from 0 to 300')
  .transform(Number)

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const

const publicUrl = url('https', 'http')
  .refine((text) => !/[?#]|\/\/[^/]*@/.test(text), 'must have no credentials, query or fragment')
  .transform((text) => text.replace(/\/+$/, ''))

/** To add a setting, give its variable a line here and its name a line below. */
const variables = z.object({
  PORT: port.optional(),
  HOST: host.default('127.0.0.1'),
  DATABASE_URL: url('postgres', 'postgresql').optional(),
  REDIS_URL: url('redis', 'rediss').optional(),
  MAKLER_DATA: z.string().default('./data'),
  MAKLER_PUBLIC_URL: publicUrl.optional(),
  MAKLER_LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
  MAKLER_DRAIN_SECONDS: seconds.default(1),
  MAKLER_ADMIN_TOKEN: z
    .string()
    .regex(/^[!-~]{32,}$/, 'must be 32 or more ASCII characters without spaces')
    .optional(),
  MAKLER_CACHED_GAMES: z
    .string()
    .regex(/^[1-9]\d{0,5}$/, 'must be a whole number from 1 to 999999')
    .transform(Number)
    .default(2_000),
  MAKLER_REGISTRATION: z.enum(['open', 'invite'], 'must be open or invite').default('open'),
  MAKLER_RATE_LIMIT: z.enum(['on', 'off'], 'must be on or off').default('on'),
  MAKLER_RATE_LIMIT_EXEMPT: cidrList.default([]),
  MAKLER_TRUST_PROXY: cidrList.default([]),
  MAKLER_WEBHOOK_ALLOW: cidrList.default([]),
  SMTP_URL: url('smtp', 'smtps').optional(),
  MAKLER_MAIL_FROM: z
    .string()
    .regex(/^[^\s@<>]+@[^\s@<>]+$|^.*<[^\s@<>]+@[^\s@<>]+>$/, 'must be an address, or Name <address>')
    .optional(),
  MAKLER_TELEGRAM_TOKEN: z
    .string()
    .regex(/^\d+:[\w-]+$/, "must be a bot's token, as BotFather gives it")
    .optional(),
  MAKLER_TELEGRAM_API: publicUrl.optional(),
})

const settings = variables.transform((env) => ({
  port: env.PORT ?? 4000,
  /** A worker listens only if it is, and so can run beside an API process with no settings of its own. */
  portIsSet: env.PORT !== undefined,
  host: env.HOST,
  databaseUrl: env.DATABASE_URL,
  redisUrl: env.REDIS_URL,
  dataFolder: resolve(env.MAKLER_DATA),
  publicUrl: env.MAKLER_PUBLIC_URL,
  logLevel: env.MAKLER_LOG_LEVEL,
  drainSeconds: env.MAKLER_DRAIN_SECONDS,
  adminToken: env.MAKLER_ADMIN_TOKEN,
  cachedGames: env.MAKLER_CACHED_GAMES,
  registration: env.MAKLER_REGISTRATION,
  rateLimit: env.MAKLER_RATE_LIMIT === 'on',
  rateLimitExempt: env.MAKLER_RATE_LIMIT_EXEMPT,
  trustProxy: env.MAKLER_TRUST_PROXY,
  webhookAllow: env.MAKLER_WEBHOOK_ALLOW,
  smtpUrl: env.SMTP_URL,
  mailFrom: env.MAKLER_MAIL_FROM,
  telegramToken: env.MAKLER_TELEGRAM_TOKEN,
  telegramApi: env.MAKLER_TELEGRAM_API,
}))

export type Settings = z.output<typeof settings>

/** Reads the settings, or throws an error that names every bad one. An empty value counts as unset. */
export function readSettings(env: NodeJS.ProcessEnv = process.env): Settings {
  const given = Object.keys(variables.shape).map((name) => [name, env[name]?.trim() || undefined])
  const result = settings.safeParse(Object.fromEntries(given))
  if (result.success) return result.data
  const problems = result.error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`)
  throw new SettingsError(problems.join('\n'))
}

/** For a `catch`: names the setting behind a failure to start. */
export function blame(setting: string): (cause: NodeJS.ErrnoException) => never {
  return (cause) => {
    throw new SettingsError(`${setting} cannot be used: ${cause.message || String(cause.code)}`, { cause })
  }
}

/** What links to this server begin with. */
export function siteOf({ publicUrl, host, port }: Settings): string {
  return publicUrl ?? `http://${isIPv6(host) ? `[${host}]` : host}:${port}`
}

function url(...schemes: string[]): z.ZodString {
  const starts = schemes.map((scheme) => `${scheme}://`)
  // PostgreSQL's urls leave the host out when they name a socket in the query.
  const parses = (text: string): boolean => URL.canParse(text.replace('@/', '@localhost/'))
  return z.string().refine((text) => starts.some((start) => text.startsWith(start)) && parses(text), {
    error: `must be a valid URL that starts with ${starts.join(' or ')}`,
    abort: true,
  })
}

/** Node's check rules out the octal and shortened forms that ipaddr.js would read as other addresses. */
function isCidr(text: string): boolean {
  return isIP(text.replace(/\/\d+$/, '')) !== 0 && ipaddr.isValidCIDR(text)
}
