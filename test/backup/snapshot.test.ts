import { describe, expect, it } from 'vitest'
import { freshEmbedded } from '../support/embedded.js'
import { testServer } from '../support/server.js'
import { describeWithServices, freshDatabase } from '../support/services.js'
import { backUp, connect, contentsOf, LONG_GAME, type Place, restore } from './support.js'

describe('a backup of a running embedded database', () => whilePeoplePlay(freshEmbedded))
describeWithServices('a backup of a running PostgreSQL', () =>
  whilePeoplePlay(async () => ({ url: await freshDatabase() })),
)

function whilePeoplePlay(fresh: () => Promise<Place>) {
  it('holds one moment, and lets play go on while its destination stalls', async () => {
    const source = await fresh()
    const server = await testServer({ databaseUrl: source.url, env: { MAKLER_RATE_LIMIT: 'off' } })
    const tables = await Promise.all([2, 3, 4].map((seats) => server.table(seats, LONG_GAME)))
    const acknowledged = new Map<string, number>()
    const seqs = () => tables.map(({ id }) => acknowledged.get(id) ?? 0)
    const allPass = (marks: number[]) =>
      expect.poll(() => seqs().every((seq, each) => seq > marks[each]), { timeout: 60_000 }).toBe(true)
    let playing = true
    const players = tables.map(async (table) => {
      while (playing) acknowledged.set(table.id, (await table.step()).game.seq)
    })
    await allPass([10, 10, 10])

    const before = seqs()
    let after: number[] = []
    const file = await backUp(source, async () => {
      // A move may be committed and not yet acknowledged.
      after = seqs().map((seq) => seq + 1)
      await allPass(after.map((seq) => seq + 5))
    })
    playing = false
    await Promise.all(players)

    const sql = connect(await fresh())
    await restore(file, sql)
    for (const [each, { id }] of tables.entries()) {
      const [game] = await sql`
        SELECT seq, (SELECT count(*)::int FROM moves WHERE game_id = id) AS moves,
          (SELECT agenda FROM moves WHERE game_id = id AND moves.seq = games.seq) AS agenda,
          (SELECT json_agg(json_build_object('seat', seat, 'askedAt', asked_at) ORDER BY seat)
            FROM decisions WHERE game_id = id) AS decisions
        FROM games WHERE id = ${id}`
      expect(game.moves).toBe(game.seq)
      expect(game.seq).toBeGreaterThanOrEqual(before[each])
      expect(game.seq).toBeLessThanOrEqual(after[each])
      expect(game.agenda.open.toSorted((a, b) => a.seat - b.seat)).toMatchObject(game.decisions)
    }
    const { moves } = await contentsOf(sql)
    expect((await contentsOf(server.sql)).moves).toEqual(expect.arrayContaining(moves))
  })
}
