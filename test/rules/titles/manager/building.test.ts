import { describe, expect, it } from 'vitest'
import { manager } from '../../../../src/rules/titles/manager/index.js'
import { given, rolls } from '../../../support/scenario.js'
import { builds, landsOn, payments, redeems, rests, sells, stock, times } from './moves.js'

/** Seat 0 with the first group at these levels, and cash to spare. */
const withLevels = ([a, b, c], rest = {}) =>
  given(manager, { cash: 100_000, built: { 1: a, 2: b, 4: c }, ...rest })

/** A rival who holds this many branches, spread evenly over three groups. */
function holdingBranches(count) {
  const cells = [11, 12, 14, 16, 17, 19, 21, 23, 24]
  return {
    built: Object.fromEntries(cells.map((cell, at) => [cell, Math.floor((count + at) / cells.length)])),
  }
}

/** A rival with eleven enterprises, and cell 29 at this level. */
function holdingEnterprises(level) {
  const cells = [11, 12, 14, 16, 17, 19, 21, 23, 24, 26, 27]
  return { built: { ...Object.fromEntries(cells.map((cell) => [cell, 4])), 29: level } }
}

describe('building', () => {
  it('MGR-15 only a whole group may be built on', () =>
    given(manager, { owns: [1, 2, 4, 6, 7], rivals: [{ owns: [9] }] }).expectTargets('build', [1, 2, 4]))

  it('MGR-R8 a mortgage stops building on the whole group, until it is redeemed', () =>
    given(manager, { owns: [1, 2], mortgaged: [4] })
      .expectTargets('build', [])
      .when(redeems(4))
      .expectTargets('build', [1, 2, 4]))

  it('MGR-16 MGR-R12 after three branches comes an enterprise, for one price, and the branches go back', () => {
    const game = withLevels([3, 3, 3])
    expect(stock(game)).toEqual({ branch: 17, enterprise: 12 })
    game.when(builds(1)).expectDeed(1, { level: 4 }).expect({ cash: 95_000 })
    expect(stock(game)).toEqual({ branch: 20, enterprise: 11 })
  })

  it('MGR-17 an enterprise waits for three branches on every plot', () =>
    withLevels([3, 3, 2]).expectTargets('build', [4]).when(builds(4)).expectTargets('build', [1, 2]))

  it('MGR-R12 a plot takes one enterprise, which counts as three branches for its neighbours', () => {
    withLevels([4, 3, 3]).expectTargets('build', [2, 4])
    withLevels([4, 4, 4]).expectTargets('build', [])
  })

  it('MGR-18 nothing is built after the roll', () =>
    withLevels([0, 0, 0])
      .when(landsOn(6))
      .expectAsked([0, 'purchase'])
      .expectRefused(builds(1), 'ACTION_NOT_LEGAL'))

  it('MGR-19 a plot takes one building in a turn', () =>
    withLevels([0, 0, 0])
      .when(builds(1), builds(2), builds(4))
      .expectTargets('build', [])
      .when(rests, rests)
      .expectTargets('build', [1, 2, 4]))

  it('MGR-R11 a double allows more building, but does not renew the limit', () =>
    withLevels([0, 1, 1]).when(builds(1), rolls(5, 5)).expectTargets('build', [2, 4]))

  it('MGR-R11 the limit counts enterprises, and selling does not renew it', () =>
    withLevels([3, 3, 3]).when(builds(1), sells(1)).expectTargets('build', [2, 4]))

  it('MGR-20 MGR-R10 a building goes only on a plot at the lowest level of its group', () => {
    withLevels([1, 0, 0]).expectTargets('build', [2, 4])
    withLevels([2, 2, 1]).expectTargets('build', [4])
  })

  it('MGR-21 MGR-R11 several groups are built on in one turn, each at the price on its deeds', () => {
    const game = given(manager, { cash: 50_000, owns: [1, 2, 4, 11, 12, 14, 21, 23, 24, 36, 38, 39] })
    game.when(builds(1), builds(11), builds(21), builds(36))
    expect(payments(game)).toEqual([5_000, 10_000, 15_000, 20_000].map((price) => [0, 'bank', price]))
  })
})

describe('the bank’s stock', () => {
  it('MGR-22 MGR-R13 the 26th branch goes to whoever builds first, and is the last', () =>
    withLevels([0, 0, 0], { rivals: [holdingBranches(25)] })
      .when(builds(1))
      .expectTargets('build', [])
      .when(rests)
      .expectRefused(builds(12), 'ACTION_NOT_LEGAL'))

  it('MGR-23 the 12th enterprise is the last', () =>
    withLevels([3, 3, 3], { rivals: [holdingEnterprises(3)] })
      .when(builds(1))
      .expectTargets('build', []))

  it('MGR-24 with no branch left, a player waits until somebody sells one', () =>
    withLevels([0, 0, 0], { rivals: [holdingBranches(26)] })
      .expectTargets('build', [])
      .when(rests, sells(24), rests)
      .expectTargets('build', [1, 2, 4]))

  it('MGR-24 with no enterprise left, a player waits until somebody sells one', () =>
    withLevels([3, 3, 3], { rivals: [holdingEnterprises(4)] })
      .expectTargets('build', [])
      .when(rests, sells(29), rests)
      .expectTargets('build', [1, 2, 4]))

  it('MGR-R13 branches that an enterprise frees can be built at once', () =>
    withLevels([3, 3, 3], { owns: [6, 7, 9], rivals: [holdingBranches(17)] })
      .expectTargets('build', [1, 2, 4])
      .when(builds(1))
      .expectTargets('build', [2, 4, 6, 7, 9]))

  it('MGR-R13 an enterprise is no way round a shortage of branches', () =>
    withLevels([2, 2, 2], { rivals: [holdingBranches(20)] }).expectTargets('build', []))

  it.each([
    ['full', 0],
    ['empty', 17],
  ])('C4 pieces add up as a group is built to the top and sold down, with the stock %s', (_stock, held) => {
    const game = withLevels([0, 0, 0], { rivals: [holdingBranches(held)] })
    const playAndCount = (move) => {
      const levels = game.when(move).state.deeds.map(({ level }) => level)
      const branches = levels.filter((level) => level < 4).reduce((sum, level) => sum + level)
      const enterprises = levels.filter((level) => level === 4).length
      expect(stock(game)).toEqual({ branch: 26 - branches, enterprise: 12 - enterprises })
    }
    times(3, builds(1), builds(2), builds(4), rests, rests).forEach(playAndCount)
    expect(stock(game).branch).toBe(17 - held)
    ;[1, 2, 4].map(builds).forEach(playAndCount)
    times(4, sells(1), sells(2), sells(4)).forEach(playAndCount)
    expect(stock(game)).toEqual({ branch: 26 - held, enterprise: 12 })
    game.expect({ cash: 70_000 })
  })
})

describe('selling buildings', () => {
  it('MGR-45 a building is sold for half its price', () =>
    withLevels([1, 1, 1]).when(sells(2)).expectDeed(2, { level: 0 }).expect({ cash: 102_500 }))

  it('MGR-46 MGR-R10 only a plot at the highest level of its group may lose a building', () => {
    withLevels([2, 1, 2]).expectTargets('sellBuilding', [1, 4])
    withLevels([3, 4, 3]).expectTargets('sellBuilding', [2])
  })

  it.each([
    [3, 3, 2_500],
    [2, 2, 5_000],
    [1, 1, 7_500],
    [0, 0, 10_000],
  ])(
    'MGR-R14 C4 with %i branches in the bank, a sold enterprise leaves %i and brings %i',
    (left, level, sum) => {
      const game = withLevels([4, 4, 4], { rivals: [holdingBranches(26 - left)] }).when(sells(1))
      game
        .expectDeed(1, { level })
        .expectDeed(2, { level: 4 })
        .expect({ cash: 100_000 + sum })
      expect(stock(game)).toEqual({ branch: 0, enterprise: 10 })
    },
  )
})
