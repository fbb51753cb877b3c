import { existsSync } from 'node:fs'
import { isIP, isIPv6 } from 'node:net'
import { join, resolve } from 'node:path'
import ipaddr from 'ipaddr.js'
import { z } from 'zod'
import { pathProblem } from './paths.js'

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
  .overwrite(withoutBrackets)
  .refine((text) => isIP(text) !== 0 || /^[\w.-]+$/.test(text), 'must be a host name or an IP address')

const cidrList = z.string().transform((text, context): Cidr[] => {
  const ranges = (text.match(/[^\s,;]+/g) ?? []).map(parseRange)
  if (ranges.every((range) => range !== undefined)) return ranges
  const bad = ranges.indexOf(undefined) + 1
  context.addIssue(
    `must list IP addresses or CIDR ranges, such as 10.0.0.0/8,::1, but entry ${bad} is neither`,
  )
  return z.NEVER
})

const seconds = z
  .string()
  .refine((text) => /^\d+$/.test(text) && Number(text) <= 300, 'must be a whole number from 0 to 300')
  .transform(Number)

const word = z.string().toLowerCase()

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const

const logLevel = word
  .overwrite((text) => (text === 'warning' ? 'warn' : text))
  .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`))

const publicUrl = url('https', 'http')
  .refine((text) => !/[?#]|\/\/[^/]*@/.test(text), 'must have no credentials, query or fragment')
  .transform((text) => text.replace(/\/+$/, ''))

/** To add a setting, give its variable a line here and its name a line below. */
const variables = z.object({
  PORT: port.optional(),
  HOST: host.default('127.0.0.1'),
  DATABASE_URL: url('postgres', 'postgresql').optional(),
  REDIS_URL: url('redis', 'rediss')
    .refine((text) => !/%(?![\da-f]{2}).*@/i.test(text), 'must have each % in its password written as %25')
    .optional(),
  MAKLER_DATA: z.string().default('./data'),
  MAKLER_PUBLIC_URL: publicUrl.optional(),
  MAKLER_LOG_LEVEL: logLevel.default('info'),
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
  MAKLER_REGISTRATION: word.pipe(z.enum(['open', 'invite'], 'must be open or invite')).default('open'),
  MAKLER_RATE_LIMIT: z.stringbool('must be on or off').default(true),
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
  /** A worker listens only if PORT is set, so that it can run beside an API process with no settings of its own. */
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
  rateLimit: env.MAKLER_RATE_LIMIT,
  rateLimitExempt: env.MAKLER_RATE_LIMIT_EXEMPT,
  trustProxy: env.MAKLER_TRUST_PROXY,
  webhookAllow: env.MAKLER_WEBHOOK_ALLOW,
  smtpUrl: env.SMTP_URL,
  mailFrom: env.MAKLER_MAIL_FROM,
  telegramToken: env.MAKLER_TELEGRAM_TOKEN,
  telegramApi: env.MAKLER_TELEGRAM_API,
}))

export type Settings = z.output<typeof settings>

export const VARIABLES = variables.keyof().options
export type Variable = (typeof VARIABLES)[number]

/** Reads the settings, or throws an error that names every bad one. */
export function readSettings(env: NodeJS.ProcessEnv = process.env): Settings {
  const { settings, problems } = checkSettings(env)
  if (problems.size > 0) throw new SettingsError([...problems.values()].join('\n'))
  return settings
}

/** Says what is wrong with each bad variable, and reads the others. An empty one counts as unset. */
export function checkSettings(env: NodeJS.ProcessEnv): {
  settings: Settings
  problems: Map<Variable, string>
} {
  const good: Partial<Record<Variable, string>> = {}
  const problems = new Map<Variable, string>()
  for (const name of VARIABLES) {
    const text = env[name]?.trim()
    if (!text) continue
    const problem = name === 'MAKLER_DATA' ? folderProblem(text, env) : valueProblem(name, text)
    if (problem === undefined) good[name] = text
    else problems.set(name, `${name} ${problem}.`)
  }
  return { settings: settings.parse(good), problems }
}

function valueProblem(name: Variable, text: string): string | undefined {
  const invalid = variables.shape[name].safeParse(text).error?.issues[0]?.message
  // In a mail header, double quotes around a bare address do no harm.
  if (invalid === undefined && name === 'MAKLER_MAIL_FROM' && text.startsWith('"')) return undefined
  // A token or a sender's name may hold a quote, so a valid value is refused only if quotes enclose it.
  const quotes = invalid === undefined ? /^(["']).*\1$/ : /^["'`‘“„«]|["'`’”»]$/
  if (quotes.test(text)) return 'must not be in quotes, which some env files keep: remove them'
  if (invalid === undefined) return undefined
  if (/\s#/.test(text)) return 'must have no # comment after its value: give the comment a line of its own'
  return /^\$[\w{(]|\$\{/.test(text) ? `${invalid}. The $ variable in it was not expanded` : invalid
}

/** 1.0.0 took any path literally, and a database that it made at an odd one must still open. */
function folderProblem(path: string, env: NodeJS.ProcessEnv): string | undefined {
  const isUnused = Boolean(env.DATABASE_URL?.trim())
  return isUnused || existsSync(join(path, 'pgdata')) ? undefined : pathProblem(path)
}

/** For a `catch`: names the setting behind a failure to start. */
export function settingFailure(setting: string): (cause: NodeJS.ErrnoException) => never {
  return (cause) => {
    throw new SettingsError(`${setting} cannot be used: ${cause.message || String(cause.code)}`, { cause })
  }
}

/** The base URL of links to this server. */
export function siteOf({ publicUrl, host, port }: Settings): string {
  return publicUrl ?? `http://${isIPv6(host) ? `[${host}]` : host}:${port}`
}

function url(...schemes: string[]): z.ZodString {
  const starts = schemes.map((scheme) => `${scheme}://`)
  // PostgreSQL's URLs may name no host or several, and have a # in the password. Their own parser judges that.
  const parses = (text: string): boolean =>
    URL.canParse(text.replace(/^postgres(ql)?:\/\/([^/?]*@)?([^/?]*,)?(\[.*?\]|[^:/?]*)/, 'postgres://host'))
  const error = `must be a valid URL that starts with ${starts.join(' or ')}`
  return z
    .string()
    .overwrite((text) => text.replace(/^\w+:/, (scheme) => scheme.toLowerCase()))
    .refine((text) => starts.some((start) => text.startsWith(start)), { error, abort: true })
    .refine(parses, {
      error: `${error}: check the port, and percent-encode any / ? or # in a password`,
      abort: true,
    })
}

/** Node's check rules out the octal and shortened forms that ipaddr.js would read as other addresses. */
function parseRange(entry: string): Cidr | undefined {
  const text = withoutBrackets(entry)
  if (isIP(text.replace(/\/\d+$/, '')) === 0) return undefined
  if (ipaddr.isValidCIDR(text)) return ipaddr.parseCIDR(text)
  if (!ipaddr.isValid(text)) return undefined
  const address = ipaddr.process(text)
  return [address, address.kind() === 'ipv4' ? 32 : 128]
}

/** An IPv6 address copied from a URL has brackets. */
function withoutBrackets(text: string): string {
  return text.replace(/^\[([\da-f.]*:[\da-f:.]+)\]/i, '$1')
}
