import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { inspect } from 'node:util'
import { describe, expect, it } from 'vitest'
import { isWithin } from '../../src/api/address.js'
import { readSettings, SettingsError, VARIABLES } from '../../src/server/settings.js'
import { scratchFolder } from '../support/embedded.js'

describe('settings', () => {
  it('have defaults', () => {
    expect(readSettings({})).toEqual({
      port: 4000,
      portIsSet: false,
      logLevel: 'info',
      drainSeconds: 1,
      cachedGames: 2_000,
      host: '127.0.0.1',
      dataFolder: resolve('data'),
      webhookAllow: [],
      registration: 'open',
      rateLimit: true,
      rateLimitExempt: [],
      trustProxy: [],
    })
  })

  it('treat an empty value as unset', () => {
    expect(readSettings({ PORT: '', HOST: ' ', DATABASE_URL: '', MAKLER_DATA: '' })).toEqual(readSettings({}))
  })

  it('are read from the environment', () => {
    const { webhookAllow, ...rest } = readSettings({
      PORT: '0',
      MAKLER_LOG_LEVEL: 'debug',
      MAKLER_DRAIN_SECONDS: '0',
      MAKLER_CACHED_GAMES: '50',
      HOST: '::1',
      DATABASE_URL: 'postgresql://makler@/makler?host=/run/postgresql',
      REDIS_URL: 'rediss://:secret@cache.example:6380/2',
      MAKLER_DATA: 'elsewhere',
      MAKLER_PUBLIC_URL: 'https://games.example/makler/',
      MAKLER_WEBHOOK_ALLOW: '127.0.0.0/8, ::1/128,',
    })
    expect(rest).toEqual({
      port: 0,
      portIsSet: true,
      logLevel: 'debug',
      drainSeconds: 0,
      cachedGames: 50,
      host: '::1',
      databaseUrl: 'postgresql://makler@/makler?host=/run/postgresql',
      redisUrl: 'rediss://:secret@cache.example:6380/2',
      dataFolder: resolve('elsewhere'),
      publicUrl: 'https://games.example/makler',
      registration: 'open',
      rateLimit: true,
      rateLimitExempt: [],
      trustProxy: [],
    })
    expect(webhookAllow.map(([address, bits]) => `${address}/${bits}`)).toEqual(['127.0.0.0/8', '::1/128'])
  })

  it.each([
    ['PORT', '65536'],
    ['PORT', '-1'],
    ['MAKLER_LOG_LEVEL', 'loud'],
    ['MAKLER_CACHED_GAMES', '2k'],
    ['MAKLER_DRAIN_SECONDS', '301'],
    ['PORT', '80.5'],
    ['PORT', '0x50'],
    ['HOST', 'localhost:4000'],
    ['DATABASE_URL', 'mysql://localhost/makler'],
    ['DATABASE_URL', 'postgres://localhost:port/makler'],
    ['REDIS_URL', 'localhost:6379'],
    ['MAKLER_PUBLIC_URL', 'games.example'],
    ['MAKLER_PUBLIC_URL', 'https://games.example/?from=mail'],
    ['MAKLER_WEBHOOK_ALLOW', '10.1'],
    ['MAKLER_WEBHOOK_ALLOW', '10.0.0.0 /8'],
    ['MAKLER_RATE_LIMIT', 'of'],
    ['MAKLER_WEBHOOK_ALLOW', '10.0.0.0/33'],
    ['MAKLER_WEBHOOK_ALLOW', '127.0.0.0/8,010.0.0.0/8'],
  ])('refuse %s=%s by name', (name, value) => {
    expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must [^\\n]+$`))
  })

  it('name every bad setting at once, and echo no password', () => {
    const names = ['PORT', 'HOST', 'DATABASE_URL', 'REDIS_URL', 'MAKLER_PUBLIC_URL', 'MAKLER_WEBHOOK_ALLOW']
    const env = Object.fromEntries(names.map((name) => [name, 'https://makler:hunter2@db.example']))
    let error
    try {
      readSettings(env)
    } catch (thrown) {
      error = thrown
    }
    expect(error).toBeInstanceOf(SettingsError)
    expect(error.message.match(/^\w+/gm)).toEqual(names)
    expect(inspect(error, { depth: null })).not.toContain('hunter2')
  })
})

describe('C41: settings as people type them', () => {
  const CLEAN = {
    PORT: '4001',
    HOST: 'localhost',
    DATABASE_URL: 'postgres://makler:Secret@db.example/Makler',
    REDIS_URL: 'rediss://:Secret@cache.example',
    MAKLER_DATA: '/srv/makler',
    MAKLER_PUBLIC_URL: 'https://games.example',
    MAKLER_LOG_LEVEL: 'warn',
    MAKLER_DRAIN_SECONDS: '5',
    MAKLER_ADMIN_TOKEN: 'aB'.repeat(16),
    MAKLER_CACHED_GAMES: '50',
    MAKLER_REGISTRATION: 'invite',
    MAKLER_RATE_LIMIT: 'off',
    MAKLER_RATE_LIMIT_EXEMPT: '10.0.0.1/32',
    MAKLER_TRUST_PROXY: '10.0.0.1/32,::1/128',
    MAKLER_WEBHOOK_ALLOW: '10.0.0.1/32',
    SMTP_URL: 'smtps://makler:Secret@mail.example',
    MAKLER_MAIL_FROM: 'Makler <makler@games.example>',
    MAKLER_TELEGRAM_TOKEN: '123:aBc',
    MAKLER_TELEGRAM_API: 'http://bots.example',
  }

  it.each(VARIABLES)('%s in quotes is refused by name, and white space around it is ignored', (name) => {
    const value = CLEAN[name] ?? '1'
    for (const typed of [`"${value}"`, `'${value}'`, '""'])
      expect(() => readSettings({ [name]: typed })).toThrow(new RegExp(`^${name} must [^\\n]*quotes[^\\n]*$`))
    expect(readSettings({ [name]: ` ${value}\r` })).toEqual(readSettings({ [name]: value }))
  })

  it.each([
    ['MAKLER_RATE_LIMIT', 'OFF'],
    ['MAKLER_RATE_LIMIT', 'False'],
    ['MAKLER_RATE_LIMIT', '0'],
    ['MAKLER_REGISTRATION', 'Invite'],
    ['MAKLER_LOG_LEVEL', 'WARN'],
    ['MAKLER_LOG_LEVEL', 'Warning'],
    ['DATABASE_URL', 'Postgres://makler:Secret@db.example/Makler'],
    ['REDIS_URL', 'REDISS://:Secret@cache.example'],
    ['SMTP_URL', 'SMTPS://makler:Secret@mail.example'],
    ['MAKLER_PUBLIC_URL', 'Https://games.example/'],
    ['MAKLER_TELEGRAM_API', 'HTTP://bots.example'],
    ['MAKLER_RATE_LIMIT_EXEMPT', '10.0.0.1'],
    ['MAKLER_WEBHOOK_ALLOW', '::FFFF:10.0.0.1'],
    ['MAKLER_TRUST_PROXY', '10.0.0.1, ::1'],
    ['MAKLER_TRUST_PROXY', '10.0.0.1 [::1]'],
    ['MAKLER_TRUST_PROXY', '10.0.0.1;\n::1/128'],
  ])('%s=%j means what its clean form does', (name, typed) => {
    expect(readSettings({ [name]: typed })).toEqual(readSettings({ [name]: CLEAN[name] }))
  })

  it('an address covers itself and not its neighbour', () => {
    const { trustProxy, host } = readSettings({ MAKLER_TRUST_PROXY: '10.0.0.2,fd00::2', HOST: '[::1]' })
    const addresses = ['10.0.0.2', '10.0.0.3', 'fd00::2', 'fd00::3']
    expect(addresses.filter((ip) => isWithin(trustProxy, ip))).toEqual(['10.0.0.2', 'fd00::2'])
    expect(host).toBe('::1')
  })

  it.each([
    ['MAKLER_DATA', '~/makler', '~'],
    ['MAKLER_DATA', '~', '~'],
    ['MAKLER_DATA', '~vera/makler', '~'],
    ['MAKLER_DATA', '$HOME/makler', 'variable'],
    ['MAKLER_DATA', '/srv/${USER}', 'variable'],
    ['MAKLER_DATA', '%APPDATA%\\makler', 'variable'],
    ['MAKLER_DATA', 'C:\\makler"', 'quotes'],
    ['MAKLER_DATA', "/srv/'my games'", 'quotes'],
    ['MAKLER_DATA', '“/srv/makler”', 'quotes'],
    ['MAKLER_DATA', '/srv/makler # the games', 'comment'],
    ['PORT', '4000 # behind nginx', 'comment'],
    ['PORT', '${PORT}', 'not expanded'],
    ['MAKLER_REGISTRATION', '«invite»', 'quotes'],
    ['MAKLER_MAIL_FROM', "'makler@games.example'", 'quotes'],
    ['SMTP_URL', 'smtp://makler:pass#word@mail.example', 'percent-encode'],
    ['REDIS_URL', 'redis://:100%sure@cache.example', '%25'],
  ])('%s=%s is refused with its cause', (name, typed, cause) => {
    expect(() => readSettings({ [name]: typed })).toThrow(new RegExp(`^${name} must .*${cause}`))
  })

  it.each([
    ['MAKLER_MAIL_FROM', '"Makler, the club" <makler@games.example>', 'mailFrom'],
    ['MAKLER_MAIL_FROM', '"makler@games.example"', 'mailFrom'],
    ['MAKLER_ADMIN_TOKEN', `"~$a#${'x'.repeat(32)}'`, 'adminToken'],
    ['DATABASE_URL', 'postgres://makler:pass#word@[::1]:5433/makler', 'databaseUrl'],
    ['DATABASE_URL', 'postgres://:5433/makler', 'databaseUrl'],
    ['REDIS_URL', `redis://:it's~$ecret@cache.example`, 'redisUrl'],
    ['MAKLER_DATA', resolve("/home/o'brien/PROGRA~1/club #2/«Маклер»"), 'dataFolder'],
  ])('%s=%s is taken as it is', (name, value, setting) => {
    expect(readSettings({ [name]: value })[setting]).toBe(value)
  })

  it('an odd data folder is accepted if it holds a database, or is not used', () => {
    const folder = join(scratchFolder(), '$HOME')
    expect(() => readSettings({ MAKLER_DATA: folder })).toThrow(/^MAKLER_DATA must/)
    expect(() => readSettings({ MAKLER_DATA: folder, DATABASE_URL: CLEAN.DATABASE_URL })).not.toThrow()
    mkdirSync(join(folder, 'pgdata'), { recursive: true })
    expect(readSettings({ MAKLER_DATA: folder }).dataFolder).toBe(folder)
  })
})
