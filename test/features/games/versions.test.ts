import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { describe, expect, it } from 'vitest'
import { processDueGame } from '../../../src/features/games/automatic/due-games.js'
import { rebuildGame } from '../../../src/features/games/rebuild/game.js'
import { upperSnake } from '../../../src/operations/spelling.js'
import { verifyExport } from '../../../src/rules/replay/verify.js'
import { titles } from '../../../src/rules/titles/index.js'
import { paid } from '../../../src/rules/mechanics/money.js'
import { GAME, refusal, Table } from '../../support/client.js'
import { testServer } from '../../support/server.js'
import { manager, managerWith } from '../../support/variants.js'

const server = await testServer()
const HISTORY = 'moves(first: 500) { nodes { seq events { text ... on PaidEvent { amount reason } } } }'

const moved = ({ id, players }: Table, { url }) =>
  new Table(
    id,
    players.map((player) => player.at(url)),
  )
const rents = ({ moves }) =>
  moves.nodes.flatMap(({ events }) => events).filter(({ reason }) => reason === 'rent')

/** A Manager in which every step's `paid` events go through `alter` first. */
function alteringPayments(alter, rulesVersion = manager.rulesVersion) {
  const altered = (table) =>
    new Proxy(table, {
      get: (target, name) =>
        name === 'emit'
          ? (kind, fields) => target.emit(kind, kind === paid ? alter(fields) : fields)
          : (target[name]?.bind?.(target) ?? target[name]),
    })
  const steps = Object.entries(manager.steps).map(([name, handler]) => [
    name,
    typeof handler === 'function' ? (table, step) => handler(altered(table), step) : handler,
  ])
  return managerWith({ rulesVersion, steps: Object.fromEntries(steps) })
}

describe('a game that outlives its process', () => {
  it('is the same from the cache, from a snapshot and from the bare log', async () => {
    const table = await server.table(4, { manager: { edition: 'ODESSA' } })
    await table.playUntil(({ seq }) => seq === 110, 'bid')
    const live = await table.read()
    const snapshots = await server.sql`SELECT seq FROM snapshots WHERE game_id = ${table.id} ORDER BY seq`
    expect(snapshots.map(({ seq }) => seq)).toEqual([50, 100])
    expect(await moved(table, await testServer()).read()).toEqual(live)

    await server.sql`UPDATE snapshots SET format = 'other', state = '{}'`
    expect(await moved(table, await testServer()).read()).toEqual(live)
  })

  it('is never judged by a stale cache', async () => {
    const table = await server.table()
    const elsewhere = moved(table, await testServer())
    const { move, player, decisionId, action, game } = await elsewhere.step()
    expect((await player.at(server.url).play(table.id, decisionId, action)).move).toEqual(move)

    const [next] = (await elsewhere.step()).game.decisions
    const { kind } = (await elsewhere.due()).actions.find(({ isDefault }) => isDefault)
    expect((await table.players[next.seat].play(table.id, next.id, { kind })).move.seq).toBe(game.seq + 2)
  })

  it('C13 keeps its history when a rent is corrected, and play and notices go on', async () => {
    const table = await server.table(3)
    for (const player of table.players) await player.subscribe('https://hooks.test/')
    while (rents(await table.read(HISTORY)).length === 0) await table.step('buy')
    const before = await table.read(`${GAME} ${HISTORY}`)

    const correction = (payment) => (payment.reason === 'rent' ? { ...payment, amount: 7 } : payment)
    const corrected = await testServer(alteringPayments(correction, manager.rulesVersion + 1))
    const later = moved(table, corrected)
    expect(await later.read(`${GAME} ${HISTORY}`)).toEqual(before)
    while (rents(await later.read(HISTORY)).length === 1) await later.step('buy')
    expect(rents(await later.read(HISTORY)).map(({ amount }) => amount)).toEqual([rents(before)[0].amount, 7])
    await corrected.work()
    expect(corrected.told(table.id).map(({ data }) => data.seq)).toContain((await later.read()).seq)

    const { id, seat } = await later.due()
    expect(await refusal(table.players[seat].play(table.id, id, { kind: 'roll' }))).toBe('UNAVAILABLE')
    expect(await refusal(table.read())).toBe('UNAVAILABLE')
  })

  it('is unavailable to a process that cannot read its agenda', async () => {
    const table = await server.table()
    await server.sql`INSERT INTO moves (game_id, seq, at, rules, source, events, agenda_version, agenda)
      VALUES (${table.id}, 2, now(), 1, 'SYSTEM', '[]', 99, '{}')`
    await server.sql`UPDATE games SET seq = 2, version = version + 1 WHERE id = ${table.id}`
    expect(await refusal(table.read())).toBe('UNAVAILABLE')

    // A newer worker will see to it, so it is not put off as broken.
    await expect(processDueGame(server.games, table.id)).rejects.toMatchObject({ code: 'UNAVAILABLE' })
    const open = await server.sql`SELECT failures FROM decisions WHERE game_id = ${table.id}`
    expect(open).toMatchObject([{ failures: 0 }])
  })

  it('C14 stores nothing when the engine throws, and tells only the log why', async () => {
    const resign = (table, seat) => {
      manager.resign(table, seat)
      throw new Error('the top card is a secret')
    }
    const broken = await testServer(managerWith({ resign }))
    const table = await broken.table()
    const before = await table.read()
    const error = await table.players[0].resign(table.id).catch((thrown) => thrown)
    expect(error).toMatchObject({ code: 'INTERNAL', message: expect.not.stringContaining('secret') })
    expect(broken.logged.join()).toContain('the top card is a secret')
    expect(await table.read()).toEqual(before)
  })
})

/** Stores a game of two that the engine of 1.0.0 played as far as a decision that a correction bears on. */
async function leftBy100(name: string) {
  const file = readFileSync(new URL(`made-by-1.0.0/${name}.json.gz`, import.meta.url))
  const { title, options, seed, moves, legal } = JSON.parse(gunzipSync(file).toString())
  const [host, guest] = [await server.register(), await server.register()]
  const game = await host.create({ title: upperSnake(title), seats: 3 })
  await guest.join(game)
  await server.sql`UPDATE games SET writer_version = 1 WHERE id = ${game.id}`
  await server.sql`
    INSERT INTO moves (game_id, at, rules, agenda_version, seq, seat, source, answers, action, events, agenda)
    SELECT ${game.id}, ${server.clock()}, 1, 1, move.* FROM json_to_recordset(${JSON.stringify(moves)}::text::json)
      AS move (seq int, seat int, source move_source, answers int, action json, events json, agenda json)`
  await server.sql`
    UPDATE games SET seat_count = 2, options = ${JSON.stringify(options)}::text::json, seed = ${seed}, salts = DEFAULT,
      version = version + 1 WHERE id = ${game.id}`
  await rebuildGame(server.games, game.id)
  return {
    table: new Table(game.id, [host, guest]),
    length: moves.length,
    legal: legal.map(({ kind }) => kind),
  }
}

describe('a game that 1.0.0 left in the middle of a decision', () => {
  it.each([
    ['customs', [], 'cross', { type: 'sharesHandedIn', colour: 'yellow' }],
    [
      'credit',
      ['buyOnCredit'],
      'buyOnCredit',
      { type: 'assetAcquired', credit: { payment: 2_770, paymentsLeft: 72 } },
    ],
    ['shortfall', [], 'sell', { type: 'assetReleased', parting: 'sold' }],
  ])('goes on from its %s, and its export verifies whole', async (name, gained, kind, event) => {
    const { table, length, legal } = await leftBy100(name)
    const { actions } = await table.due()
    expect(actions.map((action) => action.kind).sort()).toEqual([...legal, ...gained].sort())
    await table.step(kind)
    await table.playUntil(({ seq }) => seq >= length + 5)
    await table.players[0].resign(table.id)

    const record = await (await table.players[0].get(`/v1/games/${table.id}/export`)).json()
    expect(record.moves.findIndex(({ rules }) => rules === 2)).toBe(length)
    expect(record.moves[length].events).toContainEqual(expect.objectContaining(event))
    expect(verifyExport(titles, record)).toMatchObject({ sound: true })
  })
})
