import { resolve } from 'node:path'
import { inspect } from 'node:util'
import { describe, expect, it } from 'vitest'
import { readSettings, SettingsError } from '../../src/cli/settings.js'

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
    ['MAKLER_WEBHOOK_ALLOW', '10.0.0.1'],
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
