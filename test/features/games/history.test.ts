import { createHash, createHmac } from 'node:crypto'
import { describe, expect, it } from 'vitest'
import { finished, refusal } from '../../support/client.js'
import { testServer } from '../../support/server.js'

const server = await testServer()
const table = await server.table(3, { circles: 15 })
const MOMENT =
  'seq circle seats { cash position } state { activeSeat ... on ManagerState { deeds { owner } } }'

const moments = [await table.read(MOMENT)]
const early = await table.players[0].get(`/v1/games/${table.id}/export`)
while (!finished((await table.step('buy')).game)) moments.push(await table.read(MOMENT))
const game = await table.read()

async function page(args: string) {
  const fields = 'edges { cursor node { seq } } pageInfo { hasPreviousPage hasNextPage endCursor }'
  const { moves } = await table.read(`moves(${args}) { ${fields} }`)
  return { seqs: moves.edges.map(({ node }) => node.seq), ...moves.pageInfo }
}

describe('history', () => {
  it('gives the game as it stood after every move', async () => {
    expect(moments.length).toBeGreaterThan(55)
    for (const moment of moments) {
      expect((await table.read(`asOf(seq: ${moment.seq}) { ${MOMENT} }`)).asOf).toEqual(moment)
    }
    for (const seq of [0, game.seq + 1]) {
      expect(await refusal(table.read(`asOf(seq: ${seq}) { seq }`))).toBe('NOT_FOUND')
    }
  })

  it('is paged both ways', async () => {
    const first = await page('first: 2')
    expect(first).toMatchObject({ seqs: [1, 2], hasPreviousPage: false, hasNextPage: true })
    expect((await page(`first: 2, after: "${first.endCursor}"`)).seqs).toEqual([3, 4])
    expect(await page('last: 2')).toMatchObject({ seqs: [game.seq - 1, game.seq], hasNextPage: false })
    expect((await page('last: 5, before: "3"')).seqs).toEqual([1, 2])
    expect(await page('after: "999999999"')).toMatchObject({ seqs: [], endCursor: null, hasNextPage: false })
    expect(await refusal(page('first: 501'))).toBe('LIMIT_EXCEEDED')
    expect(await refusal(page('last: -1'))).toBe('INVALID_INPUT')
  })
})

describe('the export', async () => {
  const record = await (await table.players[1].get(`/v1/games/${table.id}/export`)).json()
  const events = record.moves.flatMap((move) => move.events)
  const ofType = (wanted: string) => events.filter(({ type }) => type === wanted)

  it('is refused while the game runs, and to outsiders', async () => {
    expect(await early.json()).toMatchObject({ status: 403, code: 'FORBIDDEN' })
    expect((await server.nobody.get(`/v1/games/${table.id}/export`)).status).toBe(404)
  })

  it('has the fixed shape, and no agenda', () => {
    expect(Object.keys(record)).toEqual(['format', 'title', 'options', 'seats', 'fairness', 'moves'])
    expect(record).toMatchObject({ format: 1, title: 'MANAGER', options: { circles: 15 } })
    expect(record.seats).toEqual(table.players.map(({ user }, index) => ({ index, name: user.name })))
    expect(record.moves).toHaveLength(game.seq)
    expect(Object.keys(record.moves[1])).toEqual(['seq', 'at', 'rules', 'seat', 'source', 'action', 'events'])
    expect(record.moves[1].action).toEqual({ kind: 'roll' })
    const shapes = (type: string) => [...new Set(ofType(type).map((event) => Object.keys(event).join()))]
    expect(shapes('rolled')).toEqual(['type,seat,dice'])
    expect(shapes('moved')).toEqual(['type,seat,from,to'])
    expect(shapes('paid')).toEqual(['type,from,to,amount,currency,reason'])
  })

  it("accounts for every seat's cash", () => {
    for (const { index, cash } of game.seats) {
      const signed = ofType('paid').map(
        ({ from, to, amount }) => amount * (+(to === index) - +(from === index)),
      )
      expect(signed.reduce((sum, each) => sum + each)).toBe(cash)
    }
  })

  it('lets anyone check every die, salts included', async () => {
    const [host, guest] = await server.people(2)
    const open = await host.create()
    await host.mutate('addSalt', { gameId: open.id, salt: 'first' })
    await guest.join(open, 'second')
    const { decisions } = await host.game(open.id)
    await [host, guest][decisions[0].seat].play(open.id, decisions[0].id, { kind: 'roll' })
    await guest.resign(open.id)

    const { fairness, moves } = await (await host.get(`/v1/games/${open.id}/export`)).json()
    const seed = Buffer.from(fairness.seed, 'hex')
    expect(createHash('sha256').update(seed).digest('hex')).toBe(open.fairness.commitment)
    const key = createHmac('sha256', seed).update('["first","second"]').digest()
    const die = (n: number) =>
      1 + (createHmac('sha256', key).update(`die:${n}`).digest().readUIntBE(0, 6) % 6)
    const dice = moves
      .flatMap((move) => move.events)
      .flatMap((event) => (event.type === 'rolled' ? event.dice : []))
    expect(dice.length).toBeGreaterThan(1)
    expect(dice).toEqual(dice.map((_, n) => die(n)))
  })
})

describe('a real server', () => {
  it('draws a seed of 256 bits for each game, and not the ones that its twin draws', async () => {
    const seeds = new Set()
    for (const real of [await testServer({ newSeed: undefined }), await testServer({ newSeed: undefined })]) {
      const host = await real.register()
      for (const { id } of [await host.create(), await host.create()]) {
        const [{ seed }] = await real.sql`SELECT seed FROM games WHERE id = ${id}`
        expect(seed).toMatch(/^[\da-f]{64}$/)
        seeds.add(seed)
      }
    }
    expect(seeds.size).toBe(4)
  })
})
