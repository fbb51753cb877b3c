import { describe, expect, it } from 'vitest'
import { deadlines } from '../../../src/features/games/jobs.js'
import { CLAIM_SECONDS } from '../../../src/infra/queue/claims.js'
import { atAuction, finished } from '../../support/client.js'
import { testServer } from '../../support/server.js'

const server = await testServer()
const clock = { decisionSeconds: 60 }

async function pass(seconds: number) {
  server.advance(seconds)
  await server.work()
}

async function movesAfter(table, seq: number) {
  return (await table.read(`moves(after: "${seq}") { nodes { seat source } }`)).moves.nodes
}

describe('a deadline', () => {
  it('brings the safe default at its moment, and not before', async () => {
    const table = await server.table(2, { clock })
    const { seat, deadline, player, id } = await table.due()
    expect(Date.parse(deadline)).toBe(server.clock().getTime() + 60_000)
    await pass(59.999)
    expect(await movesAfter(table, 1)).toEqual([])
    await pass(0.001)
    expect(await movesAfter(table, 1)).toEqual([{ seat, source: 'TIMEOUT' }])
    expect((await player.play(table.id, id, { kind: 'roll' })).move).toMatchObject({
      seq: 2,
      source: 'TIMEOUT',
    })
  })

  it('C16 passes once for three silent bidders', async () => {
    const table = await server.table(4, { clock })
    const { seq, decisions } = await table.playUntil(atAuction)
    expect(decisions.length).toBeGreaterThanOrEqual(3)
    const version = async () => (await server.games.load(table.id)).record.version
    const before = await version()
    await pass(60)
    expect(await movesAfter(table, seq)).toEqual(decisions.map(({ seat }) => ({ seat, source: 'TIMEOUT' })))
    expect(await version()).toBe(before + 1)
  })

  it('outlasts a question that goes on, which is not announced again', async () => {
    const table = await server.table(2, { clock })
    for (const player of table.players) await player.subscribe('https://hooks.test/')
    while (!(await table.due()).actions.some(({ kind }) => kind === 'mortgage')) await table.step('buy')
    await pass(30)
    const [before, told] = [await table.due(), server.told(table.id).length]
    await table.step('mortgage')
    await server.work()
    const after = await table.due()
    expect(after.id).not.toBe(before.id)
    expect(after.deadline).toBe(before.deadline)
    expect(server.told(table.id)).toHaveLength(told)
  })

  it('fires although its job was lost, and once although its job comes twice', async () => {
    const table = await server.table(2, { clock })
    server.advance(60)
    expect(await deadlines.claim(server)).toContain(table.id)
    expect(await deadlines.claim(server)).toEqual([])
    await pass(CLAIM_SECONDS)
    await deadlines.perform(server, table.id)
    expect(await movesAfter(table, 1)).toHaveLength(1)
  })

  it('brings a timed game to its ranking when everyone is silent', async () => {
    const own = await testServer({ clock: server.clock })
    const table = await own.table(3, { clock, circles: 4 })
    while (!finished(await table.read())) {
      server.advance(60)
      if ((await deadlines.claim(own)).includes(table.id)) await deadlines.perform(own, table.id)
      else expect.unreachable('a running game has no deadline')
    }
    const { circle, ending, seats } = await table.read('circle ending seats { place }')
    expect({ circle, ending }).toEqual({ circle: 4, ending: 'timeUp' })
    expect(seats).toContainEqual({ place: 1 })
    expect(await server.sql`SELECT 1 FROM decisions WHERE game_id = ${table.id}`).toHaveLength(0)
  })
})
