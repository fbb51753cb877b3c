import { describe, expect, it } from 'vitest'
import { pay } from '../../../src/rules/mechanics/money.js'
import { atAuction, finished, refusal } from '../../support/client.js'
import { testServer } from '../../support/server.js'
import { manager, managerWith } from '../../support/variants.js'

const server = await testServer()

describe('a move', () => {
  it('is refused with its code, and changes nothing', async () => {
    const table = await server.table()
    const before = await table.read()
    const { player, id, seat } = await table.due()
    const roll = { kind: 'roll' }
    expect(await refusal(player.play(table.id, id, { kind: 'buy' }))).toBe('ILLEGAL_ACTION')
    expect(await refusal(player.play(table.id, id, { ...roll, amount: 1 }))).toBe('ILLEGAL_ACTION')
    expect(await refusal(player.play(table.id, `${table.id}.9.${seat}`, roll))).toBe('STALE_DECISION')
    expect(await refusal(table.players[1 - seat].play(table.id, id, roll))).toBe('FORBIDDEN')
    expect(await refusal((await server.register()).play(table.id, id, roll))).toBe('NOT_FOUND')
    expect(await refusal(server.nobody.play(table.id, id, roll))).toBe('UNAUTHENTICATED')
    expect(await table.read()).toEqual(before)
  })

  it('C10 that rolled a double gets its first answer when sent again, however late', async () => {
    const table = await server.table(2, { circles: 40 })
    let made = await table.step()
    while (!made.move.events.some(({ type }) => type === 'doubleRolled')) made = await table.step()
    const { player, decisionId, action, move } = made

    const { seq } = await table.playUntil(({ decisions }) => decisions[0].kind === 'turn')
    expect(await player.play(table.id, decisionId, action)).toMatchObject({ move, game: { seq } })
    await player.resign(table.id)
    expect(await player.play(table.id, decisionId, action)).toMatchObject({
      move,
      game: { status: 'FINISHED' },
    })
  })

  it("for a closed decision is stale if it differs, and forbidden if it was another seat's", async () => {
    const table = await server.table(3)
    await table.playUntil(atAuction)
    const { player, decisionId, action } = await table.step('bid')
    const rival = table.players.find((each) => each !== player)
    expect(await refusal(player.play(table.id, decisionId, { ...action, amount: 1000 }))).toBe(
      'STALE_DECISION',
    )
    expect(await refusal(rival.play(table.id, decisionId, action))).toBe('FORBIDDEN')
    expect(await refusal(rival.play(table.id, decisionId, { kind: 'pass' }))).toBe('FORBIDDEN')
  })

  it("leaves other seats' decisions their ids and deadlines", async () => {
    const table = await server.table(4)
    const outline = ({ decisions }) => decisions.map(({ id, deadline }) => ({ id, deadline }))
    const asked = outline(await table.playUntil(atAuction))
    server.advance(60)
    expect(outline((await table.step('bid')).game)).toEqual(asked.slice(1))
  })

  it('C7 that accepts a withdrawn offer is stale; one that offers can be repeated', async () => {
    const table = await server.table()
    const mayMortgage = async () => (await table.due()).actions.find(({ kind }) => kind === 'mortgage')
    while (!(await mayMortgage()) || (await table.due()).kind !== 'turn') await table.step('buy')
    const { player, id, seat } = await table.due()
    const { decisions } = await player.game(table.id, 'decisions { actions { tradable { seat item } } }')
    const { item } = decisions[0].actions
      .flatMap(({ tradable }) => tradable ?? [])
      .find((each) => each.seat === seat)
    const action = { kind: 'offer', offer: { to: 1 - seat, give: { items: [item] }, take: { cash: 500 } } }

    const { move, game } = await player.play(table.id, id, action)
    expect((await player.play(table.id, id, action)).move).toEqual(move)
    const [own, answer] = [seat, 1 - seat].map((each) => game.decisions.find((open) => open.seat === each))
    const { kind, target } = own.actions.find(({ kind }) => kind === 'mortgage')
    await player.play(table.id, own.id, { kind, target })
    const accepting = table.players[1 - seat].play(table.id, answer.id, { kind: 'accept' })
    expect(await refusal(accepting)).toBe('STALE_DECISION')
  })

  it('carries sums far above 2^31', async () => {
    const setUp = (table) => {
      manager.setUp(table)
      for (const { seat } of table.state.players) pay(table, 'bank', seat, 5e15, 'setup')
    }
    const table = await (await testServer(managerWith({ setUp }))).table(3)
    await table.playUntil(atAuction)
    const { player, id, seat } = await table.due()
    await player.play(table.id, id, { kind: 'bid', amount: 4e15 })
    const uncached = player.at(server.url)
    const { seats, moves } = await uncached.game(
      table.id,
      'seats { cash } moves(last: 1) { nodes { action { amount } } }',
    )
    expect(seats[seat].cash).toBeGreaterThan(5e15)
    expect(moves.nodes[0].action.amount).toBe(4e15)
  })
})

describe('resigning', () => {
  it('changes nothing when repeated, and the last one ends the game', async () => {
    const table = await server.table(3)
    const left = await table.players[2].resign(table.id)
    expect(left).toMatchObject({ status: 'ACTIVE', seats: [{}, {}, { eliminated: true }] })
    expect(await table.players[2].resign(table.id)).toEqual(left)

    const game = await table.players[0].resign(table.id)
    expect(finished(game) && game.seats.map(({ place }) => place)).toEqual([2, 1, 3])
    expect(await refusal(table.players[1].resign(table.id))).toBe('ILLEGAL_ACTION')
  })

  it('is refused before the start', async () => {
    const host = await server.register()
    expect(await refusal(host.resign((await host.create()).id))).toBe('ILLEGAL_ACTION')
  })
})
