import { pino } from 'pino'
import { expect, it, onTestFinished, vi } from 'vitest'
import { startServer } from '../../src/server/server.js'
import { readSettings } from '../../src/server/settings.js'
import { connectSql } from '../../src/infra/database/connect.js'
import { findEmbedded } from '../../src/infra/embedded/index.js'
import { checkWritable } from '../../src/infra/database/health/writable.js'
import { migratedEmbeddedFolder } from '../support/embedded.js'
import { PATIENTLY, SCENARIO_TIMEOUT } from './support/run-settings.js'
import { readiness, untilReadiness } from './support/outage.js'
import { describeWithBinaries, startPostgres } from './support/stack.js'

/** A server whose heartbeat is always due, and whose loop monitor runs ten times as fast. */
async function acceleratedServer(env: Record<string, string>) {
  const { setInterval } = globalThis
  const faster = vi.spyOn(globalThis, 'setInterval')
  faster.mockImplementation((tick, ms) => setInterval(tick, ms === 1_000 ? 100 : ms))
  let skippedMs = 0
  const { url, close } = await startServer(readSettings({ ...env, PORT: '0' }), 'all', {
    log: pino({ level: 'silent' }),
    clock: () => new Date(Date.now() + skippedMs),
  }).finally(() => faster.mockRestore())
  const skipping = setInterval(() => (skippedMs += 10_000), 500)
  onTestFinished(() => (clearInterval(skipping), close()))
  return url
}

function connect(url: string) {
  const sql = connectSql(url, { max: 1 })
  onTestFinished(() => sql.end({ timeout: 0 }))
  return sql
}

const failWrites = (table: string) => `
  CREATE OR REPLACE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
  CREATE TRIGGER no_room BEFORE UPDATE ON ${table} EXECUTE FUNCTION no_room()`

describeWithBinaries('/readyz', () => {
  it(
    'is 503 while a right is revoked, a write hangs, or a loop hangs or fails',
    SCENARIO_TIMEOUT,
    async () => {
      const postgres = await startPostgres()
      const admin = connect(postgres.url)
      await admin`CREATE ROLE makler LOGIN PASSWORD 'secret'`
      await admin`ALTER DATABASE postgres OWNER TO makler`
      const DATABASE_URL = postgres.url.replace(/postgres:\S+@/, 'postgres://makler:secret@')
      const url = await acceleratedServer({ DATABASE_URL })
      const stalled = { database: 'up', stalled: expect.arrayContaining(['deadlines']) }

      for (const [fault, expected, remedy] of [
        ['REVOKE INSERT ON moves FROM makler', { database: 'down' }, 'GRANT INSERT ON moves TO makler'],
        ['BEGIN; LOCK heartbeat', { database: 'down' }, 'COMMIT'],
        ['BEGIN; LOCK decisions', stalled, 'COMMIT'],
        [failWrites('decisions'), stalled, 'DROP TRIGGER no_room ON decisions'],
      ]) {
        await admin.unsafe(fault).simple()
        await untilReadiness([url], { code: 503, status: 'unavailable', ...expected })
        await admin.unsafe(remedy)
        await untilReadiness([url], { code: 200 })
      }
    },
  )
})

it(
  'is 503 while the embedded database takes no writes, but not while a backup holds it',
  SCENARIO_TIMEOUT,
  async () => {
    const MAKLER_DATA = await migratedEmbeddedFolder()
    const url = await acceleratedServer({ MAKLER_DATA })
    const sql = connect(await findEmbedded(MAKLER_DATA))
    await untilReadiness([url], { code: 200 })

    await sql.begin('read only', async (tx) => {
      for (let step = 0; step < 40; step++) {
        await tx`SELECT`
        await new Promise((resolve) => setTimeout(resolve, 100))
        expect((await readiness(url)).code).toBe(200)
      }
    })

    await sql.unsafe(failWrites('heartbeat')).simple()
    await untilReadiness([url], { code: 503, database: 'down' })
    await sql`DROP TRIGGER no_room ON heartbeat`
    await untilReadiness([url], { code: 200 })

    // A full disk fails the check only if the check needs new space.
    const tempFiles = async () => {
      await sql`SELECT pg_stat_force_next_flush()`
      return (await sql`SELECT sum(temp_files)::int AS count FROM pg_stat_database`)[0].count
    }
    const before = await tempFiles()
    await checkWritable(sql)
    await vi.waitFor(async () => expect(await tempFiles()).toBeGreaterThan(before), PATIENTLY)
  },
)
