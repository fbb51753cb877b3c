import { describe, expect, it } from 'vitest'
import { does } from '../../../support/scenario.js'
import {
  ALL_BRANCHES,
  ALL_ENTERPRISES,
  builtTo,
  dollars,
  drawsLottery,
  game,
  landsOn,
  levels,
  stock,
} from './setup.js'

const builds = (cell) => does('build', { cell })
const sells = (cell) => does('sellBuilding', { cell })
const A = [1, 2, 4]

describe('branches', () => {
  it('BIZ-18 BIZ-20 need a monopoly', () => {
    game({ owns: [...A, 6, 7] }).expectTargets('build', A)
  })

  it('BIZ-21 BIZ-22 BIZ-24 go up to three on one plot with none on the others, each at its price', () => {
    game({ owns: A })
      .when(builds(2), builds(2), builds(2))
      .expect({ cash: 88_000 })
      .expectDeed(2, { level: 3 })
      .expectTargets('build', [1, 4])
  })

  it('BIZ-24 need their full price in roubles', () => {
    game({ owns: A, cash: 3_999, dollars: 9_000 }).expectTargets('build', [])
  })

  it('BIZ-23 are not built after the roll', () => {
    landsOn(9, { owns: A }).expectAsked([0, 'purchase']).expectRefused(builds(1), 'ACTION_NOT_LEGAL')
  })

  it('BIZ-29 BIZ-R10 are sold to the bank for half price, in any order', () => {
    game({ built: { 1: 3, 2: 1, 4: 2 } })
      .when(sells(2))
      .expect({ cash: 102_000 })
      .expectDeed(2, { level: 0 })
  })
})

describe('an enterprise', () => {
  const enterpriseOn = (cell, built) => game({ owns: A, built, dollars: 2_000 }).when(builds(cell))

  it('BIZ-25 BIZ-R7 follows three branches on its own plot, even in the same turn, and ends building there', () => {
    game({ owns: [...A, 6, 7, 9], dollars: 9_000 })
      .when(builds(6), builds(1), builds(1), builds(1))
      .expect(dollars(9_000))
      .when(builds(1))
      .expectDeed(1, { level: 4 })
      .expectRefused(builds(1), 'ACTION_NOT_LEGAL')
  })

  it('BIZ-24 BIZ-26 is bought for dollars and nothing else', () => {
    game({ owns: A, built: { 1: 3 }, dollars: 1_599 }).expectRefused(builds(1), 'ACTION_NOT_LEGAL')
    enterpriseOn(1, { 1: 3 }).expect({ cash: 100_000, ...dollars(400) })
  })

  it.each([
    [4, { 4: 3 }, [3, 0, 4], 0],
    [2, { 1: 2, 2: 3 }, [3, 4, 2], 0],
    [1, { 1: 3, 2: 4, 4: 1 }, [4, 4, 3], 2_000],
    [1, { 1: 3, 2: 3, 4: 4 }, [4, 3, 4], 6_000],
  ])('BIZ-27 BIZ-28 BIZ-R8 on %i with %o leaves %o and refunds %i', (cell, built, after, refund) => {
    const played = game({ owns: A, built, dollars: 2_000 })
    expect(
      played.question().actions.find((each) => each.kind === 'build' && each.cell === cell).cashDelta,
    ).toBe(refund)
    played.when(builds(cell)).expect({ cash: 100_000 + refund })
    expect(levels(played, A)).toEqual(after)
  })

  it('BIZ-R8 may stand on branches that were moved', () => {
    const played = game({ owns: A, built: { 1: 3 }, dollars: 3_200 }).when(builds(1), builds(2))
    expect(levels(played, A)).toEqual([4, 4, 3])
  })

  it('BIZ-29 BIZ-30 BIZ-R10 is sold for half its price in dollars, and leaves the plot empty', () => {
    game({ built: { 21: 4 } })
      .when(sells(21))
      .expect({ cash: 100_000, ...dollars(3_650) })
      .expectDeed(21, { level: 0 })
  })
})

describe('the bank’s stock', () => {
  it('BIZ-31 BIZ-R9 of 18 branches runs out until one comes back', () => {
    game({ owns: A, built: ALL_BRANCHES })
      .expectTargets('build', [])
      .when(sells(39), builds(1))
      .expectTargets('build', [])
  })

  it('BIZ-32 BIZ-R9 of 12 enterprises runs out until one comes back', () => {
    game({ owns: A, built: { ...ALL_ENTERPRISES, 1: 3 }, dollars: 9_000 })
      .expectRefused(builds(1), 'ACTION_NOT_LEGAL')
      .when(sells(34), builds(1))
      .expectDeed(1, { level: 4 })
  })

  it('BIZ-R9 C4 is not needed to move branches, or to sell an enterprise', () => {
    const played = game({ owns: A, built: builtTo(3, [1, 6, 7, 9, 11, 12]), dollars: 1_600 }).when(builds(1))
    expect([levels(played, A), stock(played)]).toEqual([
      [4, 3, 0],
      [0, 11],
    ])
    expect(stock(played.when(sells(1)))).toEqual([0, 12])
  })

  it('C4 is whole again after a colour is built to the top and sold down', () => {
    const played = game({ owns: A, dollars: 4_800 }).when(...[1, 1, 1, 1, 2, 4].map(builds))
    expect(stock(played)).toEqual([18, 9])
    expect(stock(played.when(...A.map(sells)))).toEqual([18, 12])
  })
})

describe('the building ban', () => {
  const measures = ['buildingBan']

  it('BIZ-R21 forbids buying, but not selling', () => {
    game({ owns: A, built: { 1: 3 }, dollars: 9_000, measures })
      .expectTargets('build', [])
      .expectTargets('sellBuilding', [1])
  })

  it('BIZ-R21 does not stop prizes', () => {
    drawsLottery('branches-1', { owns: A, measures }).expectDeed(4, { level: 1 })
    drawsLottery('enterprise', { owns: A, measures }).expectDeed(4, { level: 4 })
  })
})
