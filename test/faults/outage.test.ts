import { expect, it, onTestFinished, vi } from 'vitest'
import { createLog } from '../../src/server/log/log.js'
import { startServer } from '../../src/server/server.js'
import { readSettings } from '../../src/server/settings.js'
import { HOUR } from '../../src/infra/clock.js'
import { CircuitBreaker } from '../../src/infra/database/health/circuit-breaker.js'
import { connectSql } from '../../src/infra/database/connect.js'
import { connectDatabase } from '../../src/infra/database/database.js'
import { isOutage } from '../../src/infra/database/outage.js'
import { upTo } from '../support/live.js'
import { PATIENTLY, SCENARIO_TIMEOUT } from './support/run-settings.js'
import { untilReadiness } from './support/outage.js'
import { describeWithBinaries, sharePostgres } from './support/stack.js'
import { openTable, untilTimeout } from './support/tables.js'

const POOL = 10

describeWithBinaries('an outage of PostgreSQL', () => {
  const sharedPostgres = sharePostgres()

  it(
    'of an hour costs no player any time, and jobs that run on it go on afterwards',
    SCENARIO_TIMEOUT,
    async () => {
      const postgres = await sharedPostgres()
      const settings = readSettings({ DATABASE_URL: postgres.url, PORT: '0' })
      const logged = []
      const log = createLog(settings, { write: (line) => logged.push(JSON.parse(line).msg) })
      let skippedMs = 0
      const clock = () => new Date(Date.now() + skippedMs)
      const { url, close } = await startServer(settings, 'all', { log, clock })
      onTestFinished(close)
      const table = await openTable(url, { clock: { decisionSeconds: 600 } })
      const promised = Date.parse((await table.due()).deadline)

      await postgres.crash()
      await untilReadiness([url], { code: 503 })
      skippedMs = HOUR * 1000
      await postgres.restart()
      await untilReadiness([url], { code: 200 })

      await vi.waitFor(() => table.read(), PATIENTLY)
      await untilTimeout(await openTable(url, { clock: { decisionSeconds: 1 } }))
      const { seq, decisions } = await table.read()
      expect(seq).toBe(1)
      expect(Date.parse(decisions[0].deadline)).toBeGreaterThanOrEqual(promised + skippedMs)
      expect(logged.filter((message) => message.startsWith('PostgreSQL'))).toEqual([
        'PostgreSQL is down',
        'PostgreSQL is back',
      ])
      expect(logged.length, logged.join()).toBeLessThan(8)
    },
  )

  it('includes a server that takes no writes, as a standby does', SCENARIO_TIMEOUT, async () => {
    const postgres = await sharedPostgres()
    const breaker = new CircuitBreaker(postgres.url)
    const admin = connectSql(postgres.url)
    onTestFinished(() => admin.end().then(() => breaker.close()))
    for (const readOnly of [true, false]) {
      await admin.unsafe(`ALTER SYSTEM SET default_transaction_read_only = ${readOnly}`)
      await admin`SELECT pg_reload_conf()`
      await vi.waitFor(() => expect(breaker.up).toBe(!readOnly), PATIENTLY)
    }
  })

  it(
    'is not mistaken for slow statements, and leaves no transaction holding a connection',
    SCENARIO_TIMEOUT,
    async () => {
      const postgres = await sharedPostgres()
      const breaker = new CircuitBreaker(postgres.url)
      const { sql, prisma, close } = connectDatabase(postgres.url, breaker)
      onTestFinished(() => close().then(() => breaker.close()))
      const patient = { maxWait: PATIENTLY.timeout, timeout: PATIENTLY.timeout }
      const fillPools = (seconds: number) =>
        upTo(POOL).flatMap(() => [
          sql.begin((tx) => tx`SELECT pg_sleep(${seconds})`),
          prisma.$transaction((tx) => tx.$executeRaw`SELECT pg_sleep(${seconds})`, patient),
        ])
      await Promise.all(fillPools(4))

      for (const [begin, end] of [
        [postgres.freeze, postgres.thaw],
        [postgres.crash, postgres.restart],
      ]) {
        const outcomes = Promise.allSettled([
          ...fillPools(60),
          sql`SELECT pg_sleep(60)`,
          prisma.$executeRaw`SELECT pg_sleep(60)`,
        ])
        await new Promise((resolve) => setTimeout(resolve, 200))
        await begin()
        expect((await outcomes).filter(({ reason }) => !isOutage(reason))).toEqual([])
        await end()
        await vi.waitFor(() => Promise.all(fillPools(0)), PATIENTLY)
      }
    },
  )
})
