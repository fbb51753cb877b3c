import { Redis } from 'ioredis'
import { expect, it, vi } from 'vitest'
import { connect, MOVES, upTo } from '../support/live.js'
import { startReceiver } from '../support/receiver.js'
import { audit } from './support/audit.js'
import { SimulatedPlayers } from './support/simulated-players.js'
import { startProcesses } from './support/fleet.js'
import { holdFault, LONG, PATIENTLY, report, SETTINGS, SCENARIO_TIMEOUT } from './support/run-settings.js'
import { expectDatabaseDown, expectUnavailable, untilReadiness } from './support/outage.js'
import { raceMoves } from './support/race.js'
import { describeWithBinaries, startPostgres, startRedis } from './support/stack.js'

const ROUNDS = LONG ? 3 : 1
const BUSY_TABLES = LONG ? 8 : 2

describeWithBinaries('two API and two worker processes', () => {
  it(
    'C11 do everything once through kills, outages of PostgreSQL and Redis, and races',
    SCENARIO_TIMEOUT,
    async () => {
      const [postgres, redis, receiver] = await Promise.all([startPostgres(), startRedis(), startReceiver()])
      const settings = { ...SETTINGS, DATABASE_URL: postgres.url, REDIS_URL: redis.url }
      // All four start at once on an empty database.
      const [apis, workers] = await Promise.all([
        startProcesses(settings, 'api'),
        startProcesses(settings, 'worker'),
      ])
      const everyUrl = () => [...apis.urls, ...workers.urls]

      const simulated = new SimulatedPlayers(apis.urls, receiver.url)
      await simulated.startTables(BUSY_TABLES)
      const goesOn = () => holdFault().then(() => simulated.playsOn())
      await goesOn()

      /**
       * Checks that a new game misses a deadline and its webhook arrives. Its players are new, so no dead worker
       * holds their webhooks.
       */
      async function workGoesOn() {
        const { id } = await simulated.abandon(await simulated.people())
        const isExpiry = ({ body }) => body.includes(id) && body.includes('turn.expired')
        await vi.waitUntil(() => receiver.received.some(isExpiry), PATIENTLY)
      }

      /** A subscription that began before the outage goes on after it. */
      async function withoutPostgres(begin: () => unknown, end: () => unknown) {
        const players = await simulated.people()
        const { id } = await simulated.abandon(players)
        const watcher = players[0].at(apis.urls[0])
        const moves = connect(watcher).watch(MOVES, { gameId: id, afterSeq: 0 })
        const seen = [await moves.next()]
        const { player, move } = await simulated.firstRoll()
        await begin()
        const msToRefuse = async () => {
          const began = performance.now()
          await Promise.all(apis.urls.map((url) => expectUnavailable(player.at(url), move)))
          return Math.round(performance.now() - began)
        }
        const atFirst = await msToRefuse()
        await expectDatabaseDown(everyUrl())
        report({ postgres: begin.name, msToRefuse: { atFirst, later: await msToRefuse() } })
        await holdFault()
        await end()
        await untilReadiness(everyUrl(), { code: 200 })
        // A database that hung may yet have stored the refused move. Either way, a repeat leaves it in the log once.
        await simulated.play(player, move)
        await goesOn()
        return async () => {
          for (let next = await moves.next(); next; next = await moves.next()) seen.push(next)
          expect(seen.map(({ seq }) => seq)).toEqual(upTo((await watcher.game(id, 'seq')).seq))
        }
      }

      for (const round of upTo(ROUNDS)) {
        const victim = round % 2
        await apis.kill(victim)
        await goesOn()
        await workers.kill(victim)
        await goesOn()
        await Promise.all([apis.replace(victim), workers.replace(victim)])

        const streams = [
          await withoutPostgres(postgres.crash, postgres.restart),
          await withoutPostgres(postgres.freeze, postgres.thaw),
        ]

        const admin = new Redis(redis.url)
        await admin.flushall()
        admin.disconnect()
        await Promise.all([goesOn(), workGoesOn()])

        // In every other round, Redis hangs instead of refusing connections.
        const [stop, resume] = round % 2 ? [redis.crash, redis.restart] : [redis.freeze, redis.thaw]
        await stop()
        await untilReadiness(everyUrl(), { code: 200, redis: 'down' })
        await Promise.all([goesOn(), workGoesOn()])
        await resume()
        await untilReadiness(everyUrl(), { code: 200, redis: 'up' })
        await Promise.all([goesOn(), workGoesOn()])
        for (const checkStream of streams) await checkStream()
      }

      await audit(simulated, receiver.received, postgres.url, apis.urls)
      await raceMoves(apis.urls, postgres.url)

      for (const each of [...apis.processes, ...workers.processes]) {
        const times = (message: string) => each.logged().filter(({ msg }) => msg === message).length
        for (const server of ['PostgreSQL', 'Redis']) {
          expect(times(`${server} is down`)).toBeGreaterThan(0)
          expect(times(`${server} is back`)).toBe(times(`${server} is down`))
        }
        // Each failed delivery has a line of its own by design. Nothing else may be logged for each failure.
        const others = each.logged().filter(({ msg }) => msg !== 'A delivery failed')
        expect(others.length, JSON.stringify(others)).toBeLessThan(25 * ROUNDS)
      }
      const ends = await Promise.all(
        [...apis.processes, ...workers.processes].map((each) => each.stop('SIGTERM')),
      )
      for (const { code, output } of ends) {
        expect(code, output).toBe(0)
        for (const { url } of [postgres, redis]) expect(output).not.toContain(new URL(url).password)
      }
    },
  )
})
