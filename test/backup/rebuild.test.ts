import { beforeAll, describe, expect, it, vi } from 'vitest'
import { rebuild } from '../../src/features/games/rebuild/rebuild.js'
import { updateAggregates } from '../../src/features/admin/aggregates/update.js'
import { wireServices } from '../../src/server/services.js'
import { readSettings } from '../../src/server/settings.js'
import { replaceRatings } from '../../src/features/ratings/rated-games.js'
import { atAuction } from '../support/client.js'
import { DAY, HOUR, pass, timeTo } from '../support/by-post.js'
import { ratedTable } from '../support/rated.js'
import { testServer } from '../support/server.js'
import { describeWithServices, freshDatabase } from '../support/services.js'
import { contentsOf, LONG_GAME, quietly } from './support.js'

const env = { MAKLER_RATE_LIMIT: 'off' }

/** Rebuilds as the command does, with no cache shared with the server. */
function rebuildBeside({ games: { db, uptime } }) {
  const { games } = wireServices(db, readSettings(env), { timekeeper: uptime })
  return rebuild(games, quietly)
}

describe('rebuilding', () => {
  let server, long, bidding, original

  /** All derived data, apart from what a rebuild is meant to change: versions, and when workers next check a game. */
  async function projections() {
    const rows = async (query: string) => [...(await server.sql.unsafe(query))]
    const all = await contentsOf(server.sql)
    return {
      ...all,
      games: await rows(`SELECT to_jsonb(games) - 'version' AS row FROM games ORDER BY id`),
      decisions: await rows(
        `SELECT to_jsonb(decisions) - 'due_at' AS row FROM decisions ORDER BY game_id, seat`,
      ),
      outbox: [],
    }
  }

  beforeAll(async () => {
    server = await testServer({ env })
    const [anna, boris, vera, gleb] = await server.people(4)
    const finish = async (players, loser) => {
      const table = await ratedTable(server, players)
      await loser.resign(table.id)
      await pass(server, HOUR)
    }
    await finish([anna, boris], boris)
    await finish([anna, gleb], anna)
    await finish([boris, gleb], boris)
    const outlived = await ratedTable(server, [vera, gleb])
    await gleb.mutate('deleteAccount', {}, '')
    await vera.resign(outlived.id)
    await pass(server, HOUR)
    await finish([vera, anna], vera)
    await anna.resign((await anna.create({ bots: 1 })).id)
    await anna.create()
    await anna.mutate('cancelGame', { gameId: (await anna.create()).id })
    await server.games.change((await server.table()).id, (draft) => draft.abandon('operator'))
    await pass(server, HOUR)

    long = await server.table([anna, boris], { ...LONG_GAME, clock: { bank: {} } })
    await long.playUntil(({ seq }) => seq > 102)
    await anna.mutate('sendMessage', { gameId: long.id, text: 'Ваш ход' }, 'id')
    bidding = await server.table([anna, boris, vera])
    await bidding.playUntil(atAuction, 'decline')
    await server.work()
    await updateAggregates(server.sql, server.clock())
    original = await projections()
    for (const table of [
      'snapshots',
      'decisions',
      'ratings',
      'rating_changes',
      'game_counts',
      'running_totals',
    ])
      expect(original[table].length, table).toBeGreaterThan(1)
  })

  it.for([
    ['nothing', 'SELECT'],
    ['wiped snapshots', 'DELETE FROM snapshots'],
    [
      'wrong snapshots',
      `UPDATE snapshots SET state = '{}'; INSERT INTO snapshots SELECT game_id, seq + 1001, format, state FROM snapshots`,
    ],
    [
      'wiped heads',
      `UPDATE games SET seq = 0, status = 'OPEN', started_at = NULL, finished_at = NULL, last_message = 0 WHERE seq > 0`,
    ],
    ['wrong heads', `UPDATE games SET seq = seq + 7, status = 'FINISHED', finished_at = now() WHERE seq > 0`],
    ['wrong heads of games that never began', `UPDATE games SET seq = 3, status = 'ACTIVE' WHERE seq = 0`],
    ['games wrongly settled', `UPDATE games SET status = 'FINISHED', due_at = NULL WHERE status = 'ACTIVE'`],
    ['wiped decisions', 'DELETE FROM decisions'],
    ['decisions of other questions', 'UPDATE decisions SET asked_at = asked_at - 1, seconds = 1'],
    ['deadlines before their questions', `UPDATE decisions SET deadline = 'epoch'`],
    [
      'decisions that nobody owes',
      `INSERT INTO decisions (game_id, seat, asked_at, for_offer, seconds, runs_from, deadline, announced, due_at)
        SELECT id, 5, 1, false, 1, now(), now(), true, now() FROM games`,
    ],
    ['wiped ratings', 'DELETE FROM ratings; DELETE FROM rating_changes'],
    [
      'wrong ratings',
      `UPDATE ratings SET mu = 1, score = 99, wins = 7, provisional = false; UPDATE rating_changes SET after = 99;
        INSERT INTO ratings (user_id, title, mu, sigma, score, games, wins) SELECT id, 'cosmos', 1, 1, 1, 1, 1 FROM users`,
    ],
    ['wiped counts', 'DELETE FROM day_counts; DELETE FROM running_totals; DELETE FROM game_counts'],
    [
      'wrong counts',
      'UPDATE day_counts SET moves = 999; UPDATE running_totals SET sum = 9; UPDATE game_counts SET games = 9',
    ],
  ])('mends %s', async ([name, damage]) => {
    await server.sql.unsafe(damage).simple()
    if (name !== 'nothing') expect(await projections()).not.toEqual(original)
    expect(await rebuildBeside(server)).toEqual({ games: 11, broken: [] })
    expect(await projections()).toEqual(original)
  })

  it('makes a running server drop a state that came from a bad snapshot', async () => {
    const right = await long.read()
    await server.sql`
      UPDATE snapshots SET state = jsonb_set(state::jsonb, '{players,0,cash}', '1')::json WHERE game_id = ${long.id}`
    await server.sql`UPDATE games SET version = version + 1`
    expect(await long.read()).not.toEqual(right)
    await rebuildBeside(server)
    expect(await long.read()).toEqual(right)
  })

  it('keeps a deadline that is right, and gives a lost one its full time, stopped for a vacation', async () => {
    const { player, seat } = await bidding.due()
    await player.mutate('startVacation', { days: 3 }, 'until')
    await pass(server, HOUR)
    const { decisions } = await bidding.read()
    await server.sql`DELETE FROM decisions WHERE game_id = ${bidding.id} AND seat = ${seat}`

    await rebuildBeside(server)
    const [remade, ...kept] = (await bidding.read()).decisions
    expect(kept).toEqual(decisions.slice(1))
    expect(kept).not.toEqual([])
    expect(timeTo(server, remade)).toBe(3 * DAY - HOUR + 48 * HOUR)
    expect(await server.sql`SELECT type, user_id FROM outbox`).toEqual([
      { type: 'turn.due', user_id: player.user.id },
    ])
  })

  it('reports a game that cannot be folded, leaves it alone, and goes on', async () => {
    const { seq } = await bidding.read()
    await server.sql`
      INSERT INTO moves (game_id, seq, at, rules, source, events, agenda_version, agenda)
      SELECT game_id, seq + 1, at, rules, source, '[{"type":"nonsense"}]', agenda_version, agenda FROM moves
      WHERE game_id = ${bidding.id} AND seq = ${seq}`
    await server.sql`DELETE FROM snapshots`
    const fault = `move ${seq + 1} cannot be folded: Missing event type nonsense`
    expect(await rebuildBeside(server)).toEqual({ games: 10, broken: [{ id: bidding.id, fault }] })
    expect((await projections()).snapshots).toEqual(original.snapshots)
    expect(await bidding.read('seq')).toEqual({ seq })
  })
})

describeWithServices('rebuilding on PostgreSQL', () => {
  /** Workers skip a game while a rebuild writes to it, so one round of work may not be enough. */
  function workUntilSettled(server) {
    const look = async () => {
      await server.work()
      const unsettled = await server.sql`SELECT FROM games WHERE status = 'FINISHED' AND due_at IS NOT NULL`
      expect(unsettled).toHaveLength(0)
    }
    return vi.waitFor(look, 60_000)
  }

  it('makes a worker skip a game that it is writing to, until the next round', async () => {
    const server = await testServer({ databaseUrl: await freshDatabase(), env })
    const { id, players } = await ratedTable(server)
    await players[0].resign(id)
    await server.sql.begin(async (tx) => {
      await tx`SELECT FROM games WHERE id = ${id} FOR NO KEY UPDATE`
      await server.work()
    })
    await rebuildBeside(server)
    expect(await server.sql`SELECT FROM ratings`).toHaveLength(0)

    await server.work()
    expect(await server.sql`SELECT games FROM ratings`).toEqual(Array(2).fill({ games: 1 }))
  })

  it('does not write over a rating that a worker makes after it has read the games', async () => {
    const server = await testServer({ databaseUrl: await freshDatabase(), env })
    const { sql } = server
    const pair = await server.people(2)
    await pair[0].resign((await ratedTable(server, pair)).id)
    await server.work()
    await pair[1].resign((await ratedTable(server, pair)).id)
    const ofFirstGame = await sql`SELECT user_id AS "userId", * FROM ratings`

    let working
    await replaceRatings(sql, 'manager', async () => {
      let done = false
      working = server.work().finally(() => (done = true))
      const waiting = () =>
        sql`SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`
      await vi.waitUntil(async () => done || (await waiting()).length > 0, 60_000)
      return { ratings: ofFirstGame, changes: [] }
    })
    await working
    expect(await sql`SELECT games, wins FROM ratings`).toEqual(Array(2).fill({ games: 2, wins: 1 }))
  })

  it('loses no move and no rating that is made meanwhile', async () => {
    const server = await testServer({ databaseUrl: await freshDatabase(), env })
    const pair = await server.people(2)
    const table = await server.table(2, LONG_GAME)
    let playing = true
    const play = Promise.all([
      table.playUntil(({ seq }) => seq > 55),
      (async () => {
        for (let game = 0; game < 8; game++) {
          await pair[game % 2].resign((await ratedTable(server, pair)).id)
          server.advance(1)
          await workUntilSettled(server)
        }
      })(),
    ]).finally(() => (playing = false))
    while (playing) expect((await rebuildBeside(server)).broken).toEqual([])
    const [last] = await play

    const { ratings } = await contentsOf(server.sql)
    expect(await server.sql`SELECT games, wins FROM ratings`).toEqual(Array(2).fill({ games: 8, wins: 4 }))
    await rebuildBeside(server)
    expect((await contentsOf(server.sql)).ratings).toEqual(ratings)
    expect(await table.read()).toMatchObject({ seq: last.seq, seats: last.seats })
  })
})
