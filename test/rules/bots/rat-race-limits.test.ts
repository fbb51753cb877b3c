import { describe, expect, it } from 'vitest'
import { answerByOrders, initialOrders } from '../../../src/rules/bots/orders.js'
import { ratRace } from '../../../src/rules/titles/rat-race/index.js'
import { CARD, CELL, drew, given, landedOn, OK, USELESS } from '../titles/rat-race/given.js'
import { BUY, DECLINE, ordered, observationOf, ROLL } from './observe.js'

const rules = ratRace.orders
const rich = { before: CELL.richChance, cash: 1_000_000, employed: false }
const answer = (preset, game) => answerByOrders(rules, initialOrders(rules, preset), observationOf(game))

describe('ASSIST', () => {
  it('rolls although the player could quit or sell a luxury, but not if they could repay a debt', () => {
    const owner = given({ owns: [CARD.car] })
    expect(owner.kinds()).toEqual(['roll', 'quit', 'sellLuxury'])
    expect(answer('ASSIST', owner)).toEqual(ROLL)
    expect(answer('ASSIST', given({ debt: 50 }))).toBeUndefined()
  })

  it.each([
    [CARD.carPark, 1],
    [CARD.park, 2],
    [CARD.deal, 3],
  ])('ALL-21 leaves %s to the player, whether or not their deputies are OK', (card, count) => {
    const [able, unable] = [OK, USELESS].map((mark) =>
      drew(card, { ...rich, deputies: Array(count).fill(mark) }),
    )
    expect([able.kinds().length, unable.kinds()]).toEqual([2, ['decline']])
    expect([answer('ASSIST', able), answer('ASSIST', unable)]).toEqual([undefined, undefined])
    expect([answer('LIMITS', able), answer('LIMITS', unable)]).toEqual([expect.anything(), DECLINE])
  })
})

describe('LIMITS', () => {
  it.each([
    [{}, BUY],
    [{ paybackMonths: 15 }, BUY],
    [{ paybackMonths: 14 }, DECLINE],
    [{ reserve: 50_000 }, BUY],
    [{ reserve: 50_001 }, DECLINE],
    [{ askAbout: ['business'] }, undefined],
  ])('with 200,000, on a business of 150,000 that earns 10,000, %j answers %j', (limits, action) => {
    expect(ordered(drew(CARD.cafe, { cash: 200_000 }), limits)).toEqual(action)
  })

  it.each([
    [{}, { kind: 'quit' }],
    [{ quitJob: false }, undefined],
  ])('on a second business, which the job forbids, %j answers %j', (limits, action) => {
    expect(ordered(drew(CARD.seeds, { cash: 1_000, owns: [CARD.kvass] }), limits)).toEqual(action)
  })

  it.each([
    [{}, BUY],
    [{ buyUpTo: { countryLand: 300 } }, BUY],
    [{ buyUpTo: { countryLand: 299 } }, DECLINE],
    [{ buyUpTo: { countryLand: null } }, undefined],
    [{ reserve: 2_001 }, DECLINE],
  ])('with 5,000, on ten sotkas at 300, %j answers %j', (limits, action) => {
    expect(ordered(drew(CARD.field, { cash: 5_000 }), limits)).toEqual(action)
  })

  it.each([
    [{}, { kind: 'buyShares', target: 'shares-GC', amount: 94 }],
    [{ reserve: 4_500 }, { kind: 'buyShares', target: 'shares-GC', amount: 10 }],
    [{ reserve: 4_501 }, DECLINE],
    [{ buyUpTo: { GC: 49 } }, DECLINE],
  ])('with 5,000, on ten or more shares at 50, %j answers %j', (limits, action) => {
    expect(ordered(drew('chance.shares-GC-50', { cash: 5_000 }), limits)).toEqual(action)
  })

  it.each([
    [{}, 'keep'],
    [{ sellFrom: { countryLand: 4_000 } }, 'sell'],
    [{ sellFrom: { countryLand: 4_001 } }, 'keep'],
    [{ sellFrom: { countryLand: null } }, undefined],
  ])('on an offer of 4,000 a sotka, %j answers %j', (limits, kind) => {
    expect(ordered(drew('market.offer-countryLand-4000', { owns: [CARD.field] }), limits)?.kind).toBe(kind)
  })

  it('asks about a pay-off unless told not to', () => {
    const game = drew('market.appointment-300000', { owns: [CARD.carPark, CARD.plane] })
    expect([ordered(game), ordered(game, { askAbout: [] })]).toEqual([undefined, { kind: 'settle' }])
  })

  it('C50 buys no flat with the reserve', () => {
    const game = drew(CARD.flat, { cash: 3_000_000 })
    const left = 3_000_000 - game.question().sum
    expect(ordered(game, { reserve: left })).toEqual(BUY)
    expect(ordered(game, { reserve: left + 1 })).toEqual(DECLINE)
  })

  it('C50 buys deputies and repays debt only with the cash above the reserve', () => {
    const game = landedOn(CELL.deputy, { cash: 2_000_000 })
    expect(ordered(game, { reserve: 2_000_000 - game.question().sum })).toEqual({
      kind: 'buyDeputies',
      amount: 1,
    })
    expect(ordered(game, { reserve: 2_000_000 })).toEqual(DECLINE)
    const debtor = given({ cash: 200_000, debt: 5_000 })
    expect(ordered(debtor, { reserve: 198_000 })).toEqual({ kind: 'repayDebt', amount: 2_000 })
    expect(ordered(debtor, { reserve: 200_000 })).toEqual(ROLL)
  })

  it('answers the rest as the standard bot would', () => {
    expect(ordered(landedOn(CELL.deputy, { cash: 2_000_000 }))).toEqual({ kind: 'buyDeputies', amount: 4 })
  })
})
