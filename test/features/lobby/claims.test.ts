import { expect, it } from 'vitest'
import { claimLobbyWork } from '../../../src/features/lobby/store.js'
import { testServer } from '../../support/server.js'

const server = await testServer()

it('a worker finds the loose ends without reading the running and the settled games', async () => {
  const { sql, clock } = server
  const table = await server.table()
  await sql`
    INSERT INTO games (id, invite, title, options, seat_count, bots, clock, preset, visibility, seed, creator_id,
      created_at, status, due_at)
    SELECT gen_random_uuid(), invite || copy, title, options, seat_count, bots, clock, preset, visibility, seed,
      creator_id, created_at, CASE WHEN copy % 2 = 0 THEN status ELSE 'FINISHED' END,
      CASE WHEN copy % 2 = 0 THEN due_at END
    FROM games, generate_series(1, 4000) AS copy WHERE id = ${table.id}`
  await table.players[0].resign(table.id)
  await sql`ANALYZE games`

  await sql.begin(async (tx) => {
    const rowsRead = async () =>
      (
        await tx`SELECT (seq_tup_read + idx_tup_fetch)::int AS n FROM pg_stat_xact_user_tables WHERE relid = 'games'::regclass`
      )[0].n
    // Rows are counted by transaction, so the claim must run within this one.
    const within = Object.assign((...query) => tx(...query), { begin: (work) => work(tx) })
    const before = await rowsRead()
    expect(await claimLobbyWork(within, clock(), new Date(0))).toEqual([table.id])
    expect((await rowsRead()) - before).toBeLessThan(20)
  })
})
