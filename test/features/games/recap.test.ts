import { describe, expect, it } from 'vitest'
import { recapOf as buildRecap } from '../../../src/features/games/recap/recap.js'
import { viewOf } from '../../../src/features/games/views/game.js'
import { Budget, MAX_WORK, WORK } from '../../../src/operations/budget.js'
import { onBehalfOf } from '../../../src/operations/caller.js'
import { upperSnake } from '../../../src/operations/spelling.js'
import { titles } from '../../../src/rules/titles/index.js'
import { DAY, dealing, logOf, pass, setOrders, untilTurnOf } from '../../support/by-post.js'
import { atAuction } from '../../support/client.js'
import { rest } from '../../support/rest.js'
import { testServer } from '../../support/server.js'
import { manager } from '../../support/variants.js'
import { answer, PLOTS, plotOf, propose, sale, tableOfThree } from '../deals/support.js'

const server = await testServer({
  titles: [...dealing(manager, PLOTS).titles, ...titles.filter(({ id }) => id !== 'manager')],
})

const HOLDING = '{ key label count value mortgaged }'
const RECAP = `{ fromSeq toSeq cashBefore cashAfter money { reason amount label } lines
  gained ${HOLDING} lost ${HOLDING} changed ${HOLDING}
  movesForMe { by count latest { seq kind text } } lapsed { kind id reason text } }`
const recapOf = async (player, { id }, since?: number) =>
  (await player.game(id, `recap${since === undefined ? '' : `(sinceSeq: ${since})`} ${RECAP}`)).recap
const markSeen = async (player, table) =>
  player.mutate('markSeen', { gameId: table.id, seq: (await table.read()).seq }, 'seenSeq')
const total = (amounts: number[]) => amounts.reduce((sum, amount) => sum + amount, 0)

describe('a recap', () => {
  it.each(titles.map(({ id }) => id))(
    'of %s agrees with the history, from any move and in both languages',
    async (id) => {
      const player = await server.register()
      const terms = {
        title: upperSnake(id),
        seats: 3,
        bots: 2,
        orders: 'AUTOPILOT',
        circles: 10,
        circle: 'ROUND',
      }
      const game = await player.create(terms)
      await server.work()
      const log = await logOf(server, game)
      const seatAfter = async (seq) =>
        seq === 0
          ? { cash: 0, holdings: [] }
          : (await player.game(game.id, `asOf(seq: ${seq}) { seats { cash holdings ${HOLDING} } }`)).asOf
              .seats[0]
      const after = await seatAfter(log.length)

      for (const [since, language] of [
        [0, 'en'],
        [log.length >> 1, 'ru'],
      ]) {
        const recap = await recapOf(player.at(server.url, { 'accept-language': language }), game, since)
        const before = await seatAfter(since)
        expect(recap).toMatchObject({
          fromSeq: since,
          toSeq: log.length,
          cashBefore: before.cash,
          cashAfter: after.cash,
        })
        expect(total(recap.money.map(({ amount }) => amount))).toBe(after.cash - before.cash)
        expect(new Set(recap.money.map(({ reason }) => reason)).size).toBe(recap.money.length)

        const count = (holdings, key) => holdings.find((each) => each.key === key)?.count ?? 0
        for (const { key } of [...before.holdings, ...after.holdings, ...recap.gained, ...recap.lost]) {
          const change = count(after.holdings, key) - count(before.holdings, key)
          expect(count(recap.gained, key) - count(recap.lost, key), key).toBe(change)
        }
        const own = log.slice(since).filter(({ seat }) => seat === 0)
        expect(recap.movesForMe).toMatchObject([
          { by: 'ORDERS', count: own.length, latest: own.slice(-20).map(({ seq, kind }) => ({ seq, kind })) },
        ])
        expect(recap.lines.length).toBeLessThanOrEqual(8)
        expect(recap.lines[0]).toMatch(language === 'en' ? /^The game is over/ : /^Игра окончена/)
        expect(recap.lines.at(-1)).toMatch(language === 'en' ? /^Your orders made \d+ moves/ : /\d+ ход/)
      }
    },
  )

  it('begins at the mark, is the same in REST, and is for players alone', async () => {
    const { table, first, second } = await tableOfThree(server, { visibility: 'PUBLIC' })
    await markSeen(second, table)
    expect(await recapOf(second, table)).toMatchObject({ fromSeq: 1, toSeq: 1, money: [], lines: [] })
    await answer(second, await propose(first, table, sale(first, second, 7)))

    const recap = await recapOf(second, table)
    expect(recap).toMatchObject({
      money: [{ reason: 'trade', amount: -7 }],
      gained: [{ key: plotOf(first) }],
      lost: [],
    })
    expect(recap.lines).toEqual([
      expect.stringMatching(/^A trade with .* is done: you gave 7\D+ for /),
      `Gained: ${recap.gained[0].label}`,
      expect.stringMatching(/^Trade: −\D*7\b/),
    ])
    expect((await recapOf(first, table, 1)).lost).toEqual(recap.gained)
    expect(await rest(second, `GET /v1/games/${table.id}/recap`)).toMatchObject(recap)
    expect((await rest(second, `GET /v1/games/${table.id}/recap?sinceSeq=0`)).cashBefore).toBe(0)

    expect(await recapOf(await server.register(), table)).toBeNull()
    expect(await rest(server.nobody, `GET /v1/games/${table.id}/recap`)).toBeNull()
    await expect(recapOf(second, table, 99)).rejects.toMatchObject({ reason: 'MOVE_NOT_YET_MADE' })
    await expect(recapOf(second, table, -1)).rejects.toMatchObject({ code: 'INVALID_INPUT' })
  })

  it('is empty before the start', async () => {
    const host = await server.register()
    expect(await recapOf(host, await host.create())).toMatchObject({ toSeq: 0, cashAfter: 0, lines: [] })
  })

  it('tells of mortgages, and of the orders and deals that lapsed, until they are seen', async () => {
    const { table, first, second, third } = await tableOfThree(server, {
      clock: { decisionSeconds: 2 * DAY },
    })
    await table.step('mortgage')
    expect(await recapOf(first, table, 1)).toMatchObject({
      changed: [{ mortgaged: true }],
      lines: expect.arrayContaining([expect.stringMatching(/^Mortgaged: /)]),
    })

    const deal = await propose(second, table, sale(second, third))
    await setOrders(second, table, { queue: [{ build: 1 }] })
    await first.mutate('startVacation', { days: 3 }, 'until')
    await markSeen(second, table)
    await pass(server, 2 * DAY)
    const lapsedDeal = {
      kind: 'deal',
      id: deal.id,
      reason: 'EXPIRED',
      text: expect.stringContaining(deal.text),
    }
    expect(await recapOf(second, table)).toMatchObject({ fromSeq: 2, toSeq: 2, lapsed: [lapsedDeal] })
    expect((await recapOf(first, table)).lapsed).toEqual([])

    await untilTurnOf(table, second.seat)
    const { lapsed, lines } = await recapOf(second, table)
    expect(lapsed).toMatchObject([{ kind: 'order', reason: 'cannotBuild' }, lapsedDeal])
    expect(lines.slice(0, 2)).toEqual(lapsed.map(({ text }) => text))
    await markSeen(second, table)
    expect((await recapOf(second, table)).lapsed).toEqual([])
  })

  it('names a deal in its lines, and leaves out the starting cash and what was taken back', async () => {
    const { table, first, second } = await tableOfThree(server)
    await answer(second, await propose(first, table, sale(first, second)))
    const { move } = await table.step('mortgage')
    await first.mutate('takeBack', { gameId: table.id, seq: move.seq })
    const { lines, money } = await recapOf(first, table)
    expect(lines[0]).toMatch(`A trade with ${second.user.name} is done: you gave`)
    expect(lines.join()).not.toMatch(/mortgage|taken back|starting|orders/i)
    expect(money.map(({ reason }) => reason).sort()).toEqual(['mortgage', 'setup', 'takeBack', 'trade'])
    expect((await recapOf(second, table)).lines[0]).toMatch(
      `A trade with ${first.user.name} is done: you gave 1,000`,
    )
  })

  it('puts a stand-in and timeouts before holdings and money', async () => {
    const table = await server.table(2, { clock: { decisionSeconds: 60 } })
    const { player, seat } = await table.due()
    await pass(server, 60)
    await server.games.change(table.id, (draft) => draft.updateSeat(seat, { expiries: 3 }))
    const { movesForMe, lines } = await recapOf(player, table)
    expect(movesForMe).toMatchObject([
      { by: 'TIMEOUT', count: 1, latest: [{ seq: 2, kind: 'roll' }] },
      { by: 'STAND_IN' },
    ])
    expect(lines.slice(0, 3)).toEqual([
      expect.stringMatching(/^A bot that stood in for you made/),
      expect.stringMatching(/^Your time ran out, and the clock made a move for you. .* rolls/),
      expect.stringMatching(/^Gained: /),
    ])
  })

  it("C12 does not tell a rival's sealed bid from a pass", async () => {
    const people = await server.people(3)
    const recaps = []
    for (const kind of ['bid', 'pass']) {
      const table = await server.table(people)
      const { decisions } = await table.playUntil(atAuction)
      await table.step(kind)
      recaps.push(await recapOf(people[decisions[1].seat], table))
    }
    expect(recaps[0]).toEqual(recaps[1])
  })

  it('is charged for the moves that it folds', async () => {
    const { table, first } = await tableOfThree(server)
    await table.step('roll')
    const game = await server.games.load(table.id)
    const view = viewOf(server.games, game, onBehalfOf(first.user, 'en'))
    const budget = new Budget(async () => undefined)
    budget.spend(MAX_WORK - WORK.position - WORK.foldedMove)
    await expect(buildRecap(server.games, game, view, 0, budget)).rejects.toMatchObject({
      reason: 'TOO_MUCH_WORK',
    })
  })
})
