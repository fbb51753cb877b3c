import { describe, expect, it } from 'vitest'
import { DAY, dealing, HOUR, logOf, pass, setOrders, untilTurnOf } from '../../support/by-post.js'
import { refusal } from '../../support/client.js'
import { wholeFeed } from '../../support/feed.js'
import { connect } from '../../support/live.js'
import { rest } from '../../support/rest.js'
import { testServer } from '../../support/server.js'
import { manager } from '../../support/variants.js'
import { answer, dealsOf, plotOf, PLOTS, propose, reread, sale, tableOfThree, withdraw } from './support.js'

const server = await testServer(dealing(manager, PLOTS))
const kindsAfter = async (table, seq) => (await logOf(server, table)).slice(seq).map(({ kind }) => kind)

describe('an open deal', () => {
  it('is seen by its two parties alone, and changes nothing in the game', async () => {
    const { table, first, second, third } = await tableOfThree(server, { visibility: 'PUBLIC' })
    const before = await first.game(table.id)
    const deal = await propose(second, table, sale(second, third), { note: ' Бери, пока даю ' })
    expect(deal).toMatchObject({ status: 'OPEN', note: 'Бери, пока даю', awaitsMe: false, takeValue: 1_000 })
    expect(await dealsOf(third, table)).toEqual([{ ...deal, awaitsMe: true }])
    for (const other of [first, server.nobody]) expect(await dealsOf(other, table)).toEqual([])
    for (const request of [reread, answer, withdraw])
      expect(await refusal(request(first, deal))).toBe('NOT_FOUND')
    expect(await first.game(table.id)).toEqual(before)
  })

  it('is answered by its recipient and withdrawn by its proposer, once', async () => {
    const { table, second, third } = await tableOfThree(server)
    const [one, two] = [
      await propose(second, table, sale(second, third)),
      await propose(second, table, sale(second, third)),
    ]
    expect([await refusal(answer(second, one)), await refusal(withdraw(third, one))]).toEqual([
      'FORBIDDEN',
      'FORBIDDEN',
    ])
    for (let times = 0; times < 2; times++) {
      expect((await answer(third, one, false)).status).toBe('REFUSED')
      expect((await withdraw(second, two)).status).toBe('WITHDRAWN')
    }
    for (const deal of [one, two])
      await expect(answer(third, deal)).rejects.toMatchObject({ reason: 'DEAL_CLOSED' })
  })

  it('is closed by a counter-offer, which goes back to its proposer', async () => {
    const { table, first, second, third } = await tableOfThree(server)
    const deal = await propose(second, table, sale(second, third))
    const counter = (to) =>
      propose(
        third,
        table,
        { to: to.seat, give: { cash: 500 }, take: { items: [plotOf(to)] } },
        { counterTo: deal.id },
      )
    await expect(counter(first)).rejects.toMatchObject({ reason: 'COUNTER_TO_ANOTHER_PLAYER' })
    const reply = await counter(second)
    expect(await dealsOf(second, table)).toMatchObject([
      { id: reply.id, status: 'OPEN', counterTo: deal.id },
      { id: deal.id, status: 'COUNTERED' },
    ])
    await expect(counter(second)).rejects.toMatchObject({ reason: 'DEAL_CLOSED' })
  })

  it.each([
    [
      'ITEM_NOT_TRADABLE',
      (me, other) => ({ to: other.seat, give: { items: [plotOf(other)] }, take: { cash: 1 } }),
    ],
    ['NOT_AN_OPPONENT', (me) => sale(me, me)],
    ['NOT_AN_OPPONENT', (me) => sale(me, { seat: 99 })],
    ['OFFER_CASH_LACKING', (me, other) => sale(me, other, 1e9)],
  ])('must be legal: %s', async (reason, offerOf) => {
    const { table, second, third } = await tableOfThree(server)
    await expect(propose(second, table, offerOf(second, third))).rejects.toMatchObject({ reason })
  })

  it('is one of ten at most, and is made once for one key', async () => {
    const { table, second, third } = await tableOfThree(server)
    const send = (key, cash = 1_000) =>
      propose(second, table, sale(second, third, cash), { idempotencyKey: `${key}` })
    const deals = []
    while (deals.length < 10) deals.push(await send(deals.length))
    expect(await send(0)).toEqual(deals[0])
    await expect(send(0, 2_000)).rejects.toMatchObject({ reason: 'IDEMPOTENCY_KEY_REUSED' })
    expect(await refusal(send(10))).toBe('LIMIT_EXCEEDED')
    await withdraw(second, deals[0])
    deals.push(await send(10))

    const page = await rest(third, `GET /v1/games/${table.id}/deals?first=6`)
    const next = await rest(third, `GET /v1/games/${table.id}/deals?after=${page.pageInfo.endCursor}`)
    expect([...page.items, ...next.items].map(({ id }) => id)).toEqual(deals.map(({ id }) => id).reverse())
  })

  it.each([
    [HOUR, 48 * HOUR],
    [5 * DAY, 5 * DAY],
  ])('on a clock of %i seconds lapses after %i', async (decisionSeconds, seconds) => {
    const { table, second, third } = await tableOfThree(server, { clock: { decisionSeconds } })
    for (const player of table.players) await player.mutate('pauseGame', { gameId: table.id, days: 30 })
    const deal = await propose(second, table, sale(second, third))
    await pass(server, seconds - 1)
    expect((await reread(third, deal)).status).toBe('OPEN')
    server.advance(1)
    expect(await refusal(answer(third, deal))).toBe('ILLEGAL_ACTION')
    await server.work()
    expect(await reread(third, deal)).toMatchObject({ status: 'LAPSED', reason: 'EXPIRED' })
  })

  it('wakes a subscription of its recipient', async () => {
    const { table, second, third } = await tableOfThree(server)
    const changes = connect(third).watch(
      `subscription { gameChanged(gameId: "${table.id}") { deals { nodes { id } } } }`,
    )
    await changes.next()
    const { id } = await propose(second, table, sale(second, third))
    expect(await changes.next()).toEqual({ deals: { nodes: [{ id }] } })
  })
})

describe('an agreed deal', () => {
  it.each(['proposer', 'recipient'])('is carried out at once if its %s is about to roll', async (role) => {
    const { table, first, third } = await tableOfThree(server)
    const [seller, buyer] = role === 'proposer' ? [first, third] : [third, first]
    const before = await table.read()
    const done = await answer(buyer, await propose(seller, table, sale(seller, buyer)))
    expect(done).toMatchObject({ status: 'DONE', seq: before.seq + 2 })
    expect(await kindsAfter(table, before.seq)).toEqual(['offer', 'accept'])
    const after = await table.read(`seats { cash } tradable { seat item } decisions { seat kind deadline }`)
    expect(after.seats[seller.seat].cash).toBe(before.seats[seller.seat].cash + 1_000)
    expect(after.tradable).toContainEqual({ seat: buyer.seat, item: plotOf(seller) })
    expect(after.decisions).toEqual([
      { seat: first.seat, kind: 'turn', deadline: before.decisions[0].deadline },
    ])
  })

  it.each(['MANUAL', 'LIMITS', 'AUTOPILOT'])(
    'binds, and comes before the next roll under %s',
    async (preset) => {
      const { table, second, third } = await tableOfThree(server)
      await setOrders(second, table, { preset })
      const deal = await answer(third, await propose(second, table, sale(second, third)))
      expect(deal.status).toBe('AGREED')
      expect([await refusal(withdraw(second, deal)), await refusal(answer(third, deal, false))]).toEqual([
        'ILLEGAL_ACTION',
        'ILLEGAL_ACTION',
      ])
      await untilTurnOf(table, third.seat)
      const { status, seq } = await reread(second, deal)
      const roll = (await logOf(server, table)).find(
        ({ seat, kind }) => seat === second.seat && kind === 'roll',
      )
      expect(status).toBe('DONE')
      expect(seq).toBeLessThan(roll.seq)
    },
  )

  it('takes the place of an offer that is open in the log', async () => {
    const { table, first, second, third } = await tableOfThree(server)
    const { move } = await first.play(table.id, (await table.due()).id, {
      kind: 'offer',
      offer: sale(first, second),
    })
    await answer(third, await propose(first, table, sale(first, third)))
    expect(await kindsAfter(table, move.seq)).toEqual(['withdraw', 'offer', 'accept'])
  })

  it('lapses once the three offers of a turn are used up', async () => {
    const { table, first, second } = await tableOfThree(server)
    const statuses = []
    for (const [seller, buyer] of [
      [first, second],
      [second, first],
    ]) {
      for (const which of [0, 1])
        statuses.push(await answer(buyer, await propose(seller, table, sale(seller, buyer, 1, which))))
    }
    expect(statuses.map(({ status }) => status)).toEqual(['DONE', 'DONE', 'DONE', 'LAPSED'])
    expect(statuses[3].reason).toBe('NO_OFFERS_LEFT')
  })

  it('lapses if its plot has gone to another, and both are told why', async () => {
    const { table, first, second, third } = await tableOfThree(server)
    for (const player of [second, third]) await player.subscribe('https://bot.example/deals')
    const slow = await answer(third, await propose(second, table, sale(second, third)))
    expect((await answer(first, await propose(second, table, sale(second, first)))).status).toBe('DONE')
    await untilTurnOf(table, second.seat)
    await server.work()
    const told = server
      .told(table.id)
      .filter(({ type }) => type === 'deal.lapsed')
      .map(({ data }) => data)
    expect(told.map(({ userId }) => userId).sort()).toEqual([second.user.id, third.user.id].sort())
    for (const { deal } of told) {
      expect(deal).toMatchObject({
        id: slow.id,
        reason: 'ITEM_NOT_TRADABLE',
        reasonText: expect.stringContaining(second.user.name),
      })
    }
  })

  it('lapses when a party resigns, or the game ends', async () => {
    const { table, first, second, third } = await tableOfThree(server)
    const agreed = await answer(third, await propose(second, table, sale(second, third)))
    const open = await propose(second, table, sale(second, first))
    await third.resign(table.id)
    expect(await reread(second, agreed)).toMatchObject({ status: 'LAPSED', reason: 'PLAYER_OUT' })
    await first.resign(table.id)
    expect(await reread(second, open)).toMatchObject({ status: 'LAPSED', reason: 'GAME_OVER' })
  })
})

it('tells the other party of each step, and nobody else', async () => {
  const { table, first, second, third } = await tableOfThree(server)
  for (const player of table.players) await player.subscribe('https://bot.example/deals')
  const step = async (request) => {
    await server.work()
    server.posts.length = 0
    const result = await request()
    await server.work()
    const told = server.told(table.id).filter(({ type }) => type.startsWith('deal.'))
    const names = { [first.user.id]: 'first', [second.user.id]: 'second', [third.user.id]: 'third' }
    return { ...result, told: told.map(({ type, data }) => `${type} ${names[data.userId]}`).sort() }
  }
  const deal = await step(() => propose(first, table, sale(first, second)))
  expect(deal.told).toEqual(['deal.proposed second'])
  const counter = await step(() => propose(second, table, sale(second, first), { counterTo: deal.id }))
  expect(counter.told).toEqual(['deal.countered first'])
  expect((await step(() => answer(first, counter))).told).toEqual([
    'deal.agreed second',
    'deal.done first',
    'deal.done second',
  ])
  const [one, two] = [
    await propose(first, table, sale(first, third)),
    await propose(first, table, sale(first, third)),
  ]
  expect((await step(() => answer(third, one, false))).told).toEqual(['deal.refused first'])
  expect((await step(() => withdraw(first, two))).told).toEqual(['deal.withdrawn third'])
})

it('a stand-in refuses, and a deleted account leaves no note', async () => {
  const { table, second, third } = await tableOfThree(server)
  await third.subscribe('https://bot.example/deals')
  const noted = await propose(second, table, sale(second, third), { note: 'A private word' })
  await server.work()
  expect(JSON.stringify(await wholeFeed(third))).toContain('A private word')
  await second.mutate('deleteAccount', {}, '')
  expect(JSON.stringify(await wholeFeed(third))).not.toContain('A private word')
  expect((await reread(third, noted)).note).toBeNull()
  expect(await server.sql`SELECT FROM deliveries WHERE body LIKE '%A private word%'`).toHaveLength(0)
  expect(await propose(third, table, sale(third, second, 1))).toMatchObject({
    status: 'REFUSED',
    reason: 'STAND_IN',
  })
})
