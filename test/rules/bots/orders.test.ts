import { describe, expect, it } from 'vitest'
import { answerByOrders, assist, initialOrders } from '../../../src/rules/bots/orders.js'
import { nextErrand } from '../../../src/rules/bots/queue.js'
import { business } from '../../../src/rules/titles/business/index.js'
import { cosmos } from '../../../src/rules/titles/cosmos/index.js'
import { given } from '../../support/scenario.js'
import { game, landsOn } from '../titles/business/setup.js'
import { BUY, on, observationOf, ROLL } from './observe.js'

const rules = business.orders

describe('assist', () => {
  it('takes a sole action', () => {
    expect(assist(rules, game().question())).toEqual(ROLL)
  })

  it('rolls although the player could trade, mortgage or sell', () => {
    const owner = game({ owns: [1], built: { 6: 1 } })
    expect(owner.kinds()).toEqual(expect.arrayContaining(['offer', 'mortgage', 'sellBuilding']))
    expect(assist(rules, owner.question())).toEqual(ROLL)
    expect(assist(cosmos.orders, given(cosmos, { owns: [1] }).question())).toEqual(ROLL)
  })

  it.each([
    ['build', () => game({ owns: [1, 2, 4] })],
    ['redeem', () => game({ mortgaged: [1] })],
    ['buy', () => landsOn(9)],
  ])('asks a player who could %s', (_, arrange) => {
    expect(assist(rules, arrange().question())).toBeUndefined()
  })
})

it.each([
  ['MANUAL', undefined, undefined],
  ['ASSIST', ROLL, undefined],
  ['LIMITS', ROLL, BUY],
])('%s answers a bare roll with %j and a purchase with %j', (preset, roll, purchase) => {
  const answer = (played) => answerByOrders(rules, initialOrders(rules, preset), observationOf(played))
  expect([answer(game()), answer(landsOn(9))]).toEqual([roll, purchase])
})

describe('nextErrand', () => {
  const queued = (...queue) => ({ ...initialOrders(rules, 'ASSIST'), queue })
  const next = (orders, played) => nextErrand(rules, orders, observationOf(played))
  const build = (cell) => ({ kind: 'build', cell })
  const offer = { to: 1, give: { items: [], cash: 500 }, take: { items: ['cell-9'], cash: 0 } }
  const errand = { kind: 'offer', offer }

  it('takes the first errand that applies, and lapses those before it', () => {
    const { action, orders } = next(queued(build(9), build(2), build(4)), game({ owns: [1, 2, 4] }))
    expect(action).toEqual(on('build', 2))
    expect(orders).toMatchObject({ queue: [build(4)], lapsed: [{ errand: build(9), reason: 'cannotBuild' }] })
  })

  it('makes a queued offer', () => {
    expect(next(queued(errand), game({ rivals: [{ owns: [9] }] })).action).toEqual(errand)
  })

  it.each([
    [{}, 'cannotOffer', undefined],
    [{ owns: [9] }, 'offerOutdated', { reason: 'ITEM_NOT_TRADABLE', params: { seat: 1, item: 'cell-9' } }],
  ])('given %j, an offer lapses as %s', (setting, reason, objection) => {
    expect(next(queued(errand), game(setting))).toEqual({
      orders: { ...queued(), lapsed: [{ errand, reason, objection }] },
    })
  })

  it('leaves the queue alone until the next roll is due', () => {
    expect(next(queued(build(2)), landsOn(9))).toEqual({ orders: queued(build(2)) })
  })
})
