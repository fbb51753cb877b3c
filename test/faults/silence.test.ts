import { execFileSync } from 'node:child_process'
import { chmodSync, chownSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { CircuitBreaker } from '../../src/infra/database/health/circuit-breaker.js'
import { urlOf } from '../../src/infra/database/connect.js'
import { connectDatabase } from '../../src/infra/database/database.js'
import { migrate } from '../../src/infra/database/migrate.js'
import { isOutage } from '../../src/infra/database/outage.js'
import { openLeaderLock } from '../../src/infra/database/leader-lock.js'
import { serve } from '../support/cli.js'
import { connect, MOVES } from '../support/live.js'
import { PATIENTLY, report, SETTINGS, SCENARIO_TIMEOUT } from './support/run-settings.js'
import { startProxy } from './support/proxy.js'
import { describeWithBinaries, startPostgres, startRedis } from './support/stack.js'
import { ask } from './support/standby.js'
import { openTable, untilTimeout } from './support/tables.js'

async function startPostgresWithTls() {
  const { url } = await startPostgres()
  const [{ data_directory: cwd }] = await ask(url, 'SHOW data_directory')
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout server.key -out server.crt'
  execFileSync('openssl', request.split(' '), { cwd, stdio: 'ignore' })
  chmodSync(join(cwd, 'server.key'), 0o600)
  chownSync(join(cwd, 'server.key'), statSync(cwd).uid, statSync(cwd).gid)
  await ask(url, 'ALTER SYSTEM SET ssl = on')
  await ask(url, 'SELECT pg_reload_conf()')
  await vi.waitFor(() => ask(`${url}?sslmode=require`, 'SELECT'), PATIENTLY)
  return url
}

/** A new database on that server, behind a proxy of its own. */
async function proxiedDatabase(server: string, name: string, sslmode: string) {
  await ask(server, `CREATE DATABASE ${name}`)
  const directUrl = new URL(`/${name}?sslmode=${sslmode}`, server).href
  const proxy = await startProxy(directUrl)
  /** The links whose session's latest statement matches. */
  async function linksThatRan(pattern: RegExp) {
    const sessions = await ask(server, `SELECT client_port, query FROM pg_stat_activity`)
    const ports = sessions.filter(({ query }) => pattern.test(query)).map((each) => each.client_port)
    return proxy.links().filter(({ port }) => ports.includes(port))
  }
  const linkThatRan = (pattern: RegExp) =>
    vi.waitUntil(async () => (await linksThatRan(pattern))[0], PATIENTLY)
  return { ...proxy, directUrl, linkThatRan }
}

const PROBE = /transaction_read_only/

const untilCut = (links) => vi.waitUntil(() => links.every((link) => link.closedByClient), PATIENTLY)

async function timed(what: string, work: Promise<unknown>) {
  const began = performance.now()
  await work
  report({ silence: what, seconds: Math.round((performance.now() - began) / 1000) })
}

/** Every connection of a whole server but the probe's: those of both pools, BullMQ's and the listening ones. */
async function serverResumes(database) {
  const server = serve({ ...SETTINGS, DATABASE_URL: database.url })
  const url = await server.ready()
  const table = await openTable(url, { clock: { decisionSeconds: 2 } })
  await connect(table.players[0]).watch(MOVES, { gameId: table.id, afterSeq: 0 }).next()
  await database.linkThatRan(/^listen "makler_changes"/)
  const probe = await database.linkThatRan(PROBE)
  const dropped = database.links().filter((link) => link !== probe)
  for (const link of dropped) link.drop()
  // The workers may resume long before the API does, and by its first answer the game could have been abandoned.
  const [{ seq }] = await ask(database.directUrl, 'SELECT seq FROM games')

  const resumed = async () => {
    const read = () => vi.waitFor(() => table.read(), PATIENTLY)
    await vi.waitUntil(async () => (await read()).seq > seq, PATIENTLY)
  }
  await Promise.all([timed('all cut', untilCut(dropped)), timed('deadlines fire', resumed())])
  const logged = server.logged().map(({ msg }) => msg)
  expect(logged).toContain('A silent connection to PostgreSQL was cut')
  expect(logged).not.toContain('PostgreSQL is down')
}

function clientsOf(database) {
  const url = { ...urlOf(database.url), use: 'server' } as const
  const breaker = new CircuitBreaker(url)
  const db = connectDatabase(url, breaker)
  onTestFinished(() => db.close().then(() => breaker.close()))
  return { breaker, ...db }
}

/** The server never learns that the connection was cut, and would keep its transaction's locks. */
async function locksAreFreed(database) {
  const { sql, prisma } = clientsOf(database)
  await sql`CREATE TABLE counter AS SELECT 0 AS count`
  let waiting
  const lost = sql.begin(async (tx) => {
    await tx`UPDATE counter SET count = 100`
    ;(await database.linkThatRan(/count = 100/)).drop()
    waiting = prisma.$executeRaw`UPDATE counter SET count = count + 1`.then(Number)
    await tx`SELECT`
  })
  expect(isOutage(await lost.catch((error) => error))).toBe(true)
  await timed('a lock is freed after the cut', waiting)
  expect(await sql`SELECT count FROM counter`).toEqual([{ count: 1 }])
}

/** Neither a long migration nor a connection that listens is cut, even when the probe's connection is lost. */
async function healthyOnesStay(database) {
  const { breaker, sql } = clientsOf(database)
  const events = []
  breaker.on('down', () => events.push('down'))
  const migrating = migrate(sql, [{ name: 'long', script: 'SELECT pg_sleep(27)' }])
  await database.linkThatRan(/pg_sleep\(27/)
  const probe = await database.linkThatRan(PROBE)
  probe.drop()
  await untilCut([probe])
  await database.linkThatRan(PROBE)
  await sql.listen('makler_changes', String, () => events.push('listening'))
  expect(await migrating).toEqual(['long'])
  expect(events).toEqual(['listening'])
}

async function advisoryLockIsRegained(database) {
  const lock = openLeaderLock(database.url, 'test')
  onTestFinished(() => lock.release())
  expect(await lock.tryAcquire()).toBe(true)
  for (const link of database.links()) link.drop()
  const regained = vi.waitUntil(() => lock.tryAcquire().catch(() => false), PATIENTLY)
  await timed('an advisory lock is regained', regained)
}

/** The connections on which BullMQ's workers take and finish jobs. Redis seems to be up, and accepts more jobs. */
async function redisWorkersResume(database) {
  const redis = await startRedis()
  const proxy = await startProxy(redis.url)
  const url = await serve({ ...SETTINGS, DATABASE_URL: database.url, REDIS_URL: proxy.url }).ready()
  await untilTimeout(await openTable(url, { clock: { decisionSeconds: 1 } }))
  // Only a worker's commands name this key.
  const workers = proxy.links().filter(({ sent }) => /makler:deadlines:stalled/.test(sent))
  expect(workers).toHaveLength(1)
  workers[0].drop()
  await timed('a connection to Redis is cut', untilCut(workers))
  await untilTimeout(await openTable(url, { clock: { decisionSeconds: 1 } }))
}

describeWithBinaries('a connection that silently drops its bytes', () => {
  // The scenarios run concurrently, since each spends its time waiting.
  it(
    'C32: is cut and work resumes, with and without TLS, while slow ones are left alone',
    SCENARIO_TIMEOUT,
    async () => {
      const server = await startPostgresWithTls()
      const stories = [
        [serverResumes, 'require'],
        [locksAreFreed, 'require'],
        [locksAreFreed, 'disable'],
        [healthyOnesStay, 'require'],
        [advisoryLockIsRegained, 'disable'],
        [redisWorkersResume, 'disable'],
      ] as const
      await Promise.all(
        stories.map(async ([story, sslmode], index) =>
          story(await proxiedDatabase(server, `story${index}`, sslmode)),
        ),
      )
    },
  )
})
