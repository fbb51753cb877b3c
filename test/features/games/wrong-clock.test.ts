import { pino } from 'pino'
import { describe, expect, it } from 'vitest'
import { updateAggregates } from '../../../src/features/admin/aggregates/update.js'
import { Uptime } from '../../../src/features/games/clocks/uptime.js'
import { deadlines } from '../../../src/features/games/jobs.js'
import { connectSql } from '../../../src/infra/database/connect.js'
import { freshEmbedded } from '../../support/embedded.js'
import { DAY, HOUR, logOf, timeTo } from '../../support/by-post.js'
import { testServer } from '../../support/server.js'
import { describeWithServices, freshDatabase } from '../../support/services.js'

const terms = { clock: { decisionSeconds: HOUR } }

/** A server with the real heartbeat, on a machine whose clock the test sets. */
async function processOn(databaseUrl: string, secondsAhead = 0, start = Date.now()) {
  let now = start + secondsAhead * 1000
  const clock = () => new Date(now)
  const server = await testServer({ databaseUrl, clock, timekeeper: undefined })
  await server.games.uptime.confirm()
  const jump = (seconds: number) => void (now += seconds * 1000)
  return {
    ...server,
    clock,
    jump,
    /** Lets time pass with a beat every four minutes, or lets the clock jump, and then runs the workers. */
    async after(seconds: number, step = seconds) {
      for (let passed = 0; passed !== seconds; passed += step) {
        jump(step)
        await server.games.uptime.confirm()
      }
      await server.work()
    },
  }
}

const left = async (server, table) => timeTo(server, await table.due())
const timeouts = async (server, table) =>
  (await logOf(server, table)).filter(({ source }) => source === 'TIMEOUT').length

describe('C34: a clock that is wrong for a while', async () => {
  const { url } = await freshEmbedded()
  const server = await processOn(url)

  it.each([30 * DAY, -30 * DAY, 600, -600])(
    'by %i s leaves a deadline its time, and the next outage extends it',
    async (seconds) => {
      const table = await server.table(2, terms)
      await server.after(200)
      for (const jump of [seconds, -seconds, 2 * HOUR]) {
        await server.after(jump)
        expect(await left(server, table)).toBe(HOUR - 200)
      }
      await server.after(HOUR - 400, 200)
      expect(await timeouts(server, table)).toBe(0)
      await server.after(200)
      expect(await timeouts(server, table)).toBe(1)
    },
  )

  it('between starts does the same', async () => {
    const table = await server.table(2, terms)
    for (const ahead of [30 * DAY, 0, 2 * HOUR, 0]) {
      const next = await processOn(url, ahead, server.clock().getTime())
      expect(await left(next, table)).toBe(HOUR)
    }
  })

  it('judges nothing by the new time before the deadlines have followed it', async () => {
    const table = await server.table(2, terms)
    server.jump(30 * DAY)
    expect(await deadlines.claim(server)).not.toContain(table.id)
    server.jump(-30 * DAY)
  })

  it('holds up no claim, message or reminder that was written meanwhile', async () => {
    await server.after(30 * DAY)
    const people = await server.people(2)
    for (const each of people) await each.subscribe('https://hooks.test/', ['turn.due', 'turn.reminder'])
    const table = await server.table(people, terms)
    const claimed = await server.table(2, { clock: { decisionSeconds: 1 } })
    const held = await people[0].create({ seats: 4, bots: 3, orders: 'AUTOPILOT', circles: 10 })
    await server.sql`UPDATE webhooks SET busy_until = ${new Date(server.clock().getTime() + 30_000)}`
    server.jump(1)
    expect(await deadlines.claim(server)).toContain(claimed.id)

    await server.after(-30 * DAY)
    expect((await people[0].game(held.id)).status).toBe('FINISHED')
    await server.after(30)
    expect(await timeouts(server, claimed)).toBe(1)
    expect(server.told(table.id).map(({ type }) => type)).toEqual(['turn.due'])
    await server.after(3_000, 200)
    expect(server.told(table.id).map(({ type }) => type)).toEqual(['turn.due', 'turn.reminder'])
  })

  it('leaves pauses and vacations their length, whenever they began', async () => {
    const pause = async () => {
      const table = await server.table(2, terms)
      for (const each of table.players) await each.mutate('pauseGame', { gameId: table.id, days: 5 })
      return table
    }
    const before = await pause()
    await server.after(30 * DAY)
    const [meanwhile, away] = [await pause(), await server.table(2, terms)]
    await (await away.due()).player.mutate('startVacation', { days: 5 }, 'until')
    await server.after(-30 * DAY)
    for (const table of [before, meanwhile, away]) expect(await left(server, table)).toBe(5 * DAY + HOUR)
  })

  it("does not stop the dashboard's count of moves", async () => {
    await server.after(30 * DAY)
    await updateAggregates(server.sql, server.clock())
    await server.after(-30 * DAY)
    await (await server.table()).step()
    await server.after(600)
    await updateAggregates(server.sql, server.clock())
    const [{ counted, made }] = await server.sql`
      SELECT (SELECT sum(moves)::int FROM day_counts) AS counted,
        (SELECT count(*)::int FROM moves WHERE at < (SELECT at FROM sums_until)) AS made`
    expect(counted).toBe(made)
  })
})

describeWithServices('C34: one process of several with a wrong clock', () => {
  const silent = pino({ level: 'silent' })

  it.each([30 * DAY, -30 * DAY, 120])("by %i s takes the others' time, and says so", async (seconds) => {
    const url = await freshDatabase()
    const right = await processOn(url)
    const table = await right.table(2, terms)
    const { deadline } = await table.due()
    const wrong = await processOn(url, seconds)
    await wrong.work()
    expect((await table.due()).deadline).toBe(deadline)
    expect(wrong.logged.join()).toContain("This machine's clock is wrong")

    const { player, id } = await table.due()
    await player.at(wrong.url).play(table.id, id, { kind: 'roll' })
    expect(Math.abs((await left(right, table)) - HOUR)).toBeLessThan(30)
    wrong.jump(-seconds)
    await wrong.after(0)
    expect(Math.abs((await left(right, table)) - HOUR)).toBeLessThan(30)
    expect(await timeouts(right, table)).toBe(0)
  })

  it('fires no deadline that a process with a better clock has just brought back', async () => {
    const url = await freshDatabase()
    const wrong = await processOn(url, 30 * DAY)
    const table = await wrong.table(2, terms)
    const right = await processOn(url)
    await wrong.work()
    expect(await timeouts(right, table)).toBe(0)
    expect(await left(right, table)).toBe(HOUR)
  })

  it('is believed once the others have gone', async () => {
    const url = await freshDatabase()
    const server = await testServer({ databaseUrl: url })
    const sql = connectSql(url, { max: 1 })
    await new Uptime(sql, () => new Date(), silent).confirm()
    await sql.end()
    const running = () => server.sql`SELECT FROM pg_stat_activity JOIN process_clocks ON pid = backend`
    await expect.poll(running).toHaveLength(0)
    const alone = await processOn(url, DAY)
    expect(alone.games.clock()).toEqual(alone.clock())
  })
})
