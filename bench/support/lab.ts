import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { connectSql } from '../../src/infra/database/connect.js'
import { findBinaries } from '../../test/support/services/local.js'

export const inRoot = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url))
export const MAKLER = inRoot('dist/cli/main.js')
/** A request then names its sender's address in `X-Forwarded-For`. One that does not has no limits by address. */
export const LIMITS_ON = {
  MAKLER_RATE_LIMIT: 'on',
  MAKLER_TRUST_PROXY: '127.0.0.1/32',
  MAKLER_RATE_LIMIT_EXEMPT: '127.0.0.1/32',
}

/** A PostgreSQL with fsync on and a Redis, for one part of the benchmark, and the servers that it runs on them. */
export async function openLab() {
  const binaries = findBinaries()
  if ('missing' in binaries) throw new Error(`The benchmark needs ${binaries.missing} on this machine.`)
  const postgres = await binaries.postgres({ durable: true })
  const redis = await binaries.redis()
  const stops: (() => Promise<unknown>)[] = [postgres.stop, redis.stop]

  /** Runs a Node program, and waits until it says where it is running. */
  async function start(args: string[], settings: Record<string, string>) {
    const env = { NODE_ENV: 'production', ...settings }
    const child = spawn(process.execPath, args, {
      env,
      cwd: inRoot('.'),
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    const kill = () => child.kill('SIGKILL')
    const closed = once(child, 'close').finally(() => process.off('exit', kill))
    process.once('exit', kill)
    stops.push(() => (kill(), closed))
    for await (const line of createInterface(child.stdout)) {
      const url = /is running at (http:[\w/.:]+)/.exec(line)?.[1]
      if (!url) continue
      child.stdout.resume()
      return { url, pid: child.pid }
    }
    throw new Error(`${args.join(' ')} did not start.`)
  }

  return {
    postgresUrl: postgres.url,
    redisUrl: redis.url,
    start,

    async database() {
      const name = `bench_${randomUUID().replaceAll('-', '')}`
      const server = connectSql(postgres.url)
      await server.unsafe(`CREATE DATABASE ${name}`)
      await server.end()
      const url = new URL(`/${name}`, postgres.url).href
      const sql = connectSql(url)
      stops.push(() => sql.end())
      return { url, sql }
    },

    /** Rate limits are off, as all the load comes from one address, unless the settings have `LIMITS_ON`. */
    makler: (databaseUrl: string, role: 'all' | 'api' | 'worker', settings = {}) =>
      start([MAKLER, 'serve', '--role', role], {
        PORT: '0',
        DATABASE_URL: databaseUrl,
        REDIS_URL: redis.url,
        MAKLER_LOG_LEVEL: 'warn',
        MAKLER_RATE_LIMIT: 'off',
        MAKLER_WEBHOOK_ALLOW: '127.0.0.1/32',
        ...settings,
      }),

    async close() {
      for (const stop of stops.reverse()) await stop()
    },
  }
}

export type Lab = Awaited<ReturnType<typeof openLab>>
