import { describe, expect, it } from 'vitest'
import { Draft } from '../../../src/features/games/draft.js'
import { commit } from '../../../src/features/games/store/commit.js'
import { testServer } from '../../support/server.js'
import { describeWithServices, freshDatabase } from '../../support/services.js'

function logSuite(start: () => ReturnType<typeof testServer>) {
  it('refuses UPDATE, DELETE and TRUNCATE', async () => {
    const { sql, table } = await start()
    const { id } = await table()
    for (const statement of [
      'UPDATE moves SET seat = 1',
      'DELETE FROM moves',
      'TRUNCATE moves',
      'TRUNCATE games CASCADE',
    ]) {
      await expect(sql.unsafe(statement)).rejects.toThrow('append-only')
    }
    expect(await sql`SELECT seq FROM moves WHERE game_id = ${id}`).toHaveLength(1)
  })

  it('stores nothing of a change that lost a race, or that fails in part', async () => {
    const { sql, table, games, clock } = await start()
    const game = await games.load((await table(3)).id)
    const resigning = (...seats: number[]) => {
      const draft = new Draft(game, clock())
      for (const seat of seats) draft.resign(seat)
      return draft.finish().change
    }
    const stored = () =>
      Promise.all(
        ['games', 'moves', 'decisions', 'outbox'].map(
          (name) => sql`SELECT * FROM ${sql(name)} ORDER BY 1, 2`,
        ),
      )

    const before = await stored()
    const notices = [{ type: 'turn.due', userId: 'nobody', data: {}, at: clock() }]
    await expect(commit(sql, { ...resigning(0), notices })).rejects.toThrow('uuid')
    expect(await stored()).toEqual(before)

    expect(await commit(sql, resigning(0))).toBe(true)
    const after = await stored()
    expect(await commit(sql, resigning(1, 2))).toBe(false)
    expect(await stored()).toEqual(after)
  })

  it('stores changes that come together in one transaction', async () => {
    const server = await start()
    const changes = await resignations(server, 3)
    expect(await Promise.all(changes.map((change) => commit(server.sql, change)))).toEqual([true, true, true])
    const rows = await server.sql`
      SELECT xmin::text FROM moves WHERE seq = 2 AND game_id IN ${server.sql(changes.map(({ record }) => record.id))}`
    expect(rows.map(({ xmin }) => xmin)).toEqual(Array(3).fill(rows[0].xmin))
  })

  it('lets the first of two changes to a game win, though they come together', async () => {
    const server = await start()
    const game = await server.games.load((await server.table(3)).id)
    const rivals = [2, 1].map((seat) => resignation(server, game, seat))
    expect(await Promise.all(rivals.map((change) => commit(server.sql, change)))).toEqual([true, false])
    expect(await server.sql`SELECT seat FROM moves WHERE game_id = ${game.record.id} AND seq > 1`).toEqual([
      { seat: 2 },
    ])
  })

  it('C14 fails a faulty change alone, and stores those that came with it', async () => {
    const server = await start()
    const [before, faulty, after] = await resignations(server, 3)
    const notices = [{ type: 'turn.due', userId: 'nobody', data: {}, at: server.clock() }]
    const sent = [before, { ...faulty, notices }, after].map((change) => commit(server.sql, change))
    expect(await Promise.allSettled(sent)).toMatchObject([
      { value: true },
      { status: 'rejected' },
      { value: true },
    ])
    const games = await Promise.all([before, faulty, after].map(({ record }) => server.games.load(record.id)))
    expect(games.map(({ record }) => record.seq)).toEqual([2, 1, 2])
  })
}

function resignation({ clock }, game, seat: number) {
  const draft = new Draft(game, clock())
  draft.resign(seat)
  return draft.finish().change
}

/** A change, not yet stored, to each of several new games. */
function resignations(server, count: number) {
  return Promise.all(
    Array.from({ length: count }, async () =>
      resignation(server, await server.games.load((await server.table(3)).id), 0),
    ),
  )
}

describe('the log in the embedded database', () => logSuite(testServer))
describeWithServices('the log in PostgreSQL', () => {
  const start = async () => testServer({ databaseUrl: await freshDatabase() })
  logSuite(start)

  it('waits for a game that is locked, and holds up no other meanwhile', async () => {
    const server = await start()
    const [held, free, later] = await resignations(server, 3)
    let waiting: Promise<boolean>
    await server.sql.begin(async (tx) => {
      await tx`SELECT FROM games WHERE id = ${held.record.id} FOR UPDATE`
      waiting = commit(server.sql, held)
      expect([await commit(server.sql, free), await commit(server.sql, later)]).toEqual([true, true])
      expect(await Promise.race([waiting, 'still waiting'])).toBe('still waiting')
    })
    expect(await waiting).toBe(true)
  })
})
