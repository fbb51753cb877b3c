import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { connectSql } from '../../src/infra/database/connect.js'
import { findEmbedded } from '../../src/infra/embedded/index.js'
import { serve } from '../support/cli.js'
import { migratedEmbeddedFolder } from '../support/embedded.js'
import { startReceiver } from '../support/receiver.js'
import { SimulatedPlayers } from './support/simulated-players.js'
import { LONG, metricsOf, PATIENTLY, report, SETTINGS, SCENARIO_TIMEOUT } from './support/run-settings.js'

const MOVES = LONG ? 200_000 : 1_000
const STAGES = 10
const TABLES = 16
const MB = 2 ** 20
const MAX_MEMORY_MB = 1_000
const MAX_WAL_MB = 256
/** The allowed growth of memory from the middle of the run to its end. A leak of a kilobyte a move would exceed it. */
const MAX_GROWTH_MB = 64

function sizeOf(folder: string) {
  const sizes = readdirSync(folder).map(
    (name) => statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0,
  )
  return sizes.reduce((sum, size) => sum + size, 0)
}

it(
  `the embedded database keeps its ${LONG ? 'memory and WAL' : 'memory'} bounded over ${MOVES} moves`,
  SCENARIO_TIMEOUT,
  async () => {
    const MAKLER_DATA = await migratedEmbeddedFolder()
    const server = serve({ ...SETTINGS, MAKLER_DATA })
    const [url, receiver] = [await server.ready(), await startReceiver()]
    const sql = connectSql(await findEmbedded(MAKLER_DATA), { max: 1 })
    onTestFinished(() => sql.end({ timeout: 0 }))

    const simulated = new SimulatedPlayers([url], receiver.url)
    for (let table = 0; table < TABLES; table++) {
      const bots = table % 4
      const players = await simulated.people(
        bots === 0 ? 2 : 1,
        table < 4 ? ['turn.due', 'game.finished'] : [],
      )
      simulated.keepPlaying(players, { circles: 20, bots, seats: players.length + bots })
    }
    simulated.keepAbandoning(await simulated.people(), 2_000)

    async function sample() {
      const metrics = await metricsOf(url)
      const counts = Object.entries(metrics).filter(([name]) => name.startsWith('makler_moves_total'))
      return {
        moves: counts.reduce((sum, [, count]) => sum + count, 0),
        memory: metrics.process_resident_memory_bytes / MB,
        heap: metrics.nodejs_heap_size_used_bytes / MB,
        wal: sizeOf(join(MAKLER_DATA, 'pgdata/pg_wal')) / MB,
      }
    }

    const began = performance.now()
    const stages = []
    for (let stage = 1; stage <= STAGES; stage++) {
      const samples = []
      const isOver = async () =>
        simulated.check() && samples[samples.push(await sample()) - 1].moves >= (MOVES * stage) / STAGES
      await vi.waitUntil(isOver, { ...SCENARIO_TIMEOUT, interval: LONG ? 2_000 : 200 })
      const sorted = (figure: string) => samples.map((each) => Math.round(each[figure])).sort((a, b) => a - b)
      const [{ written, stored }] = await sql`
      SELECT (pg_current_wal_lsn() - '0/0')::float8 AS written, pg_database_size(current_database())::float8 AS stored`
      stages.push({
        moves: sorted('moves').at(-1),
        seconds: Math.round((performance.now() - began) / 1000),
        medianMemory: sorted('memory')[samples.length >> 1],
        peakMemory: sorted('memory').at(-1),
        leastHeap: sorted('heap')[0],
        peakWal: sorted('wal').at(-1),
        walWritten: Math.round(written / MB),
        database: Math.round(stored / MB),
      })
      report(stages.at(-1))
    }
    await simulated.leave()
    await vi.waitFor(async () => expect(await sql`SELECT FROM outbox LIMIT 1`).toHaveLength(0), PATIENTLY)

    const [{ logged }] = await sql`SELECT count(*)::int AS logged FROM moves`
    const totals = {
      logged,
      calls: simulated.acknowledged.length,
      games: simulated.games.length,
      webhooks: receiver.received.length,
    }
    report(totals)
    expect(logged).toBeGreaterThanOrEqual(MOVES)
    expect(totals.webhooks).toBeGreaterThan(0)
    for (const { peakMemory } of stages) expect(peakMemory).toBeLessThan(MAX_MEMORY_MB)
    // A short run ends before memory has settled, and before the first checkpoint.
    if (LONG) {
      expect(stages.at(-1).medianMemory - stages[STAGES / 2 - 1].medianMemory).toBeLessThan(MAX_GROWTH_MB)
      for (const { peakWal } of stages) expect(peakWal).toBeLessThan(MAX_WAL_MB)
      expect(stages.at(-1).walWritten).toBeGreaterThan(MAX_WAL_MB)
    }
    expect(server.logged().filter(({ level }) => level !== 'info')).toEqual([])
  },
)
