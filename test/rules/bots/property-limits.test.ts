import { describe, expect, it } from 'vitest'
import { business } from '../../../src/rules/titles/business/index.js'
import { does, offers } from '../../support/scenario.js'
import { game, landsOn } from '../titles/business/setup.js'
import { BUY, DECLINE, on, ordered, ROLL } from './observe.js'

/** Of group B, priced 3,000. */
const GUM = 9
const auctioned = (setting = {}) => landsOn(GUM, setting).when(does('decline'))

describe('buying within limits', () => {
  it.each([
    [{}, BUY],
    [{ pricePercent: 99 }, DECLINE],
    [{ reserve: 97_000 }, BUY],
    [{ reserve: 97_001 }, DECLINE],
    [{ groups: [{ group: 'B', ceiling: 2_999 }] }, DECLINE],
    [{ pricePercent: 0, groups: [{ group: 'B', ceiling: 3_000 }] }, BUY],
    [{ groups: [{ group: 'B', ceiling: 0 }], cells: [{ cell: GUM, ceiling: 3_000 }] }, BUY],
    [{ askAbout: [GUM] }, undefined],
    [{ askAbout: [7] }, BUY],
  ])('%j answers %j', (limits, answer) => {
    expect(ordered(landsOn(GUM), limits)).toEqual(answer)
  })

  it('keeps the usual reserve when none is named', () => {
    expect(ordered(landsOn(GUM, { cash: 13_000 }))).toEqual(BUY)
    expect(ordered(landsOn(GUM, { cash: 12_999 }))).toEqual(DECLINE)
  })
})

describe('bidding within limits', () => {
  it.each([
    [{ pricePercent: 150 }, { kind: 'bid', amount: 4_500 }],
    [{ reserve: 99_000 }, { kind: 'bid', amount: 1_000 }],
    [{ pricePercent: 0 }, { kind: 'pass' }],
    [{ askAbout: [GUM] }, undefined],
  ])('%j answers a sealed auction with %j', (limits, answer) => {
    expect(ordered(auctioned(), limits, 1)).toEqual(answer)
  })

  it('raises by the least step in an open auction', () => {
    expect(ordered(auctioned({ options: { auction: 'open' } }))).toEqual({ kind: 'bid', amount: 1 })
  })
})

describe('other decisions', () => {
  it('a debt is settled, unless the player raises cash themselves', () => {
    const inDebt = landsOn(GUM, { cash: 0, owns: [39], rivals: [{ owns: [GUM] }] })
    expect(ordered(inDebt)).toEqual({ kind: 'settle' })
    expect(ordered(inDebt, { raiseCash: false })).toBeUndefined()
  })

  it('a plot is redeemed before the roll, if the reserve allows', () => {
    expect(ordered(game({ mortgaged: [GUM] }))).toEqual(on('redeem', GUM))
    expect(ordered(game({ mortgaged: [GUM] }), { reserve: 99_000 })).toEqual(ROLL)
  })

  it('building is asked about, unless it would break the reserve', () => {
    expect(ordered(game({ owns: [6, 7, GUM] }))).toBeUndefined()
    expect(ordered(game({ owns: [6, 7, GUM] }), { reserve: 96_000 })).toEqual(ROLL)
  })

  it('an offer is always left to the player', () => {
    expect(ordered(game({ owns: [GUM] }).when(offers(1, [GUM], [{ cash: 1 }])), {}, 1)).toBeUndefined()
  })
})

it.each([
  [{ askAbout: [GUM] }, null],
  [{ askAbout: [0] }, { reason: 'CELL_NOT_FOR_SALE', params: { cell: 0 }, text: expect.any(Function) }],
  [
    { groups: [{ group: 'Z', ceiling: 1 }] },
    { reason: 'NO_SUCH_GROUP', params: { group: 'Z' }, text: expect.any(Function) },
  ],
])('the objection to the limits %j', (limits, objection) => {
  const { orders, options } = business
  expect(orders.objection(orders.limits.parse(limits), options.parse({}))).toEqual(objection)
})
