import { describe, expect, it } from 'vitest'
import { Draft } from '../../src/games/draft.js'
import { commit } from '../../src/store/commit.js'
import { testServer } from '../support/server.js'
import { describeWithServices, freshDatabase } from '../support/services.js'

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
}

describe('the log in the embedded database', () => logSuite(testServer))
describeWithServices('the log in PostgreSQL', () =>
  logSuite(async () => testServer({ databaseUrl: await freshDatabase() })),
)
