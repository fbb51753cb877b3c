import { expect, it, vi } from 'vitest'
import { serve } from '../support/cli.js'
import { connect, MOVES, upTo } from '../support/live.js'
import { startReceiver } from '../support/receiver.js'
import { audit } from './support/audit.js'
import { SimulatedPlayers } from './support/simulated-players.js'
import { holdFault, LONG, PATIENTLY, report, SETTINGS, SCENARIO_TIMEOUT } from './support/run-settings.js'
import { expectUnavailable, untilReadiness } from './support/outage.js'
import { startProxy } from './support/proxy.js'
import { describeWithBinaries, startPostgres } from './support/stack.js'
import { ask, startStandby } from './support/standby.js'

const ROUNDS = LONG ? 4 : 1
const PROCESSES = LONG ? 2 : 1
const BUSY_TABLES = LONG ? 8 : 2
const UNREPLICATED = `SELECT FROM pg_stat_activity WHERE wait_event = 'SyncRep'`

describeWithBinaries('a failover to a synchronous standby', () => {
  it('loses no acknowledged move, and play goes on without a restart', SCENARIO_TIMEOUT, async () => {
    const receiver = await startReceiver()
    let primary = await startPostgres()
    const address = await startProxy(primary.url)
    // Without Redis, so that the job queues fail over too.
    const processes = upTo(PROCESSES).map(() => serve({ ...SETTINGS, DATABASE_URL: address.url }))
    const urls = await Promise.all(processes.map((each) => each.ready()))
    const simulated = new SimulatedPlayers(urls, receiver.url)
    await simulated.startTables(BUSY_TABLES)

    for (const round of upTo(ROUNDS)) {
      const standby = await startStandby(primary.url)
      await holdFault()
      await simulated.playsOn()
      const { player, move } = await simulated.firstRoll()
      const moves = connect(player).watch(MOVES, { gameId: move.gameId, afterSeq: 0 })
      expect(await moves.next()).toMatchObject({ seq: 1 })

      // The primary dies with commits that the standby lacks. None of them may have been acknowledged.
      standby.isolate()
      await vi.waitUntil(async () => (await ask(primary.url, UNREPLICATED)).length > 0, PATIENTLY)
      // When a whole machine is lost, its connections are not closed.
      const silent = round % 2 === 1
      if (silent) for (const link of address.links()) link.drop()
      await primary.crash()

      address.pointAt(standby.url)
      await untilReadiness(urls, { code: 503, database: 'down' })
      await expectUnavailable(player, move)
      await holdFault()
      await standby.promote()
      const promotedAt = performance.now()
      await simulated.play(player, move)
      report({ failover: { silent, msToFirstMove: Math.round(performance.now() - promotedAt) } })
      expect(await moves.next()).toMatchObject({ seq: 2 })
      await untilReadiness(urls, { code: 200 })
      await simulated.playsOn()
      primary = standby
    }

    await audit(simulated, receiver.received, primary.url, urls)
    for (const { code, output } of await Promise.all(processes.map((each) => each.stop('SIGTERM'))))
      expect(code, output).toBe(0)
  })
})
