import { expect, it } from 'vitest'
import { seedGames, tokenOf } from '../../../bench/scale/seed.js'
import { rebuildAggregates } from '../../../src/features/admin/aggregates/rebuild.js'
import { updateAggregates } from '../../../src/features/admin/aggregates/update.js'
import { Client } from '../../support/client.js'
import { DAY, HOUR } from '../../support/by-post.js'
import { testServer } from '../../support/server.js'

const TOKEN = 'an-operator-token-of-some-length-0'
const server = await testServer({ env: { MAKLER_ADMIN_TOKEN: TOKEN } })
const { sql } = server
await seedGames(server.games.db, { games: 2_500, titles: ['manager'], mix: { ACTIVE: 45, FINISHED: 55 } })
server.advance(HOUR)

const operator = new Client(server.url, { authorization: `Bearer ${TOKEN}` })
const read = async (field: string) => Object.values(await operator.ask(`{ admin { ${field} } }`))[0]
const figures = (days: number) =>
  operator.ask(`{ admin {
    gameCounts { status count }
    activity(days: ${days}) { date moves playerMoves newPlayers finishedGames }
    timeToMove(days: ${days}) { moves medianSeconds p90Seconds }
    gameLengths(days: ${days}) { games medianMoves p90Moves medianSeconds p90Seconds }
    winsByOrder(days: ${days}) { seatCount games wins }
  } }`)
const sum = (rows, field: string) => rows.reduce((total, row) => total + row[field], 0)

it.each([30, 366])('the statistics of %i days are those of a count by hand', async (days) => {
  const { activity, timeToMove, gameLengths, winsByOrder } = await figures(days)
  const since = new Date(activity[0].date)
  const percentiles = sql`count(*)::int, percentile_disc(0.5) WITHIN GROUP (ORDER BY amount)::float8 AS median,
    percentile_disc(0.9) WITHIN GROUP (ORDER BY amount)::float8 AS p90`
  const [waits] = await sql`
    SELECT ${percentiles} FROM (
      SELECT extract(epoch FROM move.at - asked.at) AS amount
      FROM moves AS move JOIN moves AS asked ON (asked.game_id, asked.seq) = (move.game_id, move.answers)
      WHERE move.source = 'PLAYER' AND move.at >= ${since}) AS waits`
  const [lengths] = await sql`
    SELECT ${percentiles} FROM (
      SELECT extract(epoch FROM finished_at - started_at) AS amount FROM games WHERE finished_at >= ${since}) AS lengths`

  for (const [[given], exact] of [
    [timeToMove, waits],
    [gameLengths, lengths],
  ]) {
    expect(given.moves ?? given.games).toBe(exact.count)
    expect(Math.abs(given.medianSeconds / exact.median - 1)).toBeLessThan(0.05)
    expect(Math.abs(given.p90Seconds / exact.p90 - 1)).toBeLessThan(0.05)
  }
  expect(sum(activity, 'playerMoves')).toBe(waits.count)
  expect(sum(activity, 'finishedGames')).toBe(lengths.count)
  expect(sum(winsByOrder, 'games')).toBe(lengths.count)
  expect(winsByOrder.flatMap(({ wins }) => wins).reduce((a, b) => a + b)).toBe(lengths.count)
})

it('sums kept step by step are those made afresh, and game counts are exact at every step', async () => {
  const pairs = await sql`
    SELECT id, user_id FROM games JOIN seats ON game_id = id
    WHERE status = 'ACTIVE' AND seat_count = 2 AND index = 0 LIMIT 3`
  for (const [step, { id, user_id }] of pairs.entries()) {
    const player = new Client(server.url, { authorization: `Bearer ${tokenOf(user_id)}` })
    await player.resign(id)
    await player.create()
    server.advance(step === 0 ? HOUR : DAY)
    const unsummed = await figures(2)
    expect(unsummed.gameCounts).toEqual([
      ...(await sql`SELECT status, count(*)::int FROM games GROUP BY 1 ORDER BY 1`),
    ])
    await updateAggregates(sql, server.clock())
    expect(await figures(2)).toEqual(unsummed)
  }

  const kept = [await figures(3), await figures(366)]
  await sql`UPDATE game_counts SET games = 7; UPDATE day_counts SET moves = 7; DELETE FROM running_totals`.simple()
  await rebuildAggregates(sql, server.clock())
  expect([await figures(3), await figures(366)]).toEqual(kept)
})

it.each(['a', 'ри', 'boris', 'фёдор ', 'a 1', 'nobody', '"{\\'])(
  'a search for %s finds the newest matches, however many there are',
  async (text) => {
    const found = async (field: string) =>
      (await read(`${field}(search: ${JSON.stringify(text)}, first: 50) { nodes { id } }`)).nodes
    const named = sql`SELECT id FROM users WHERE strpos(name_key, ${text.trim()}) > 0`
    const newest = sql`ORDER BY created_at DESC, id DESC LIMIT 50`
    expect(await found('users')).toEqual([...(await sql`${named} ${newest}`)])
    expect(await found('games')).toEqual([
      ...(await sql`SELECT id FROM games WHERE id IN (SELECT game_id FROM seats WHERE user_id IN (${named})) ${newest}`),
    ])
  },
)

it('counts all work that is due, and what is scheduled up to 1,000', async () => {
  const deadlines = async () => (await read('queues { name due scheduled }'))[0]
  await sql`UPDATE decisions SET deadline = deadline + interval '9 days', due_at = due_at + interval '9 days'`
  expect(await deadlines()).toEqual({ name: 'deadlines', due: 0, scheduled: 1_000 })
  server.advance(30 * DAY)
  const [{ count }] = await sql`SELECT count(*)::int FROM decisions`
  expect(count).toBeGreaterThan(1_000)
  expect(await deadlines()).toEqual({ name: 'deadlines', due: count, scheduled: 0 })
})
