import { describe, expect, it } from 'vitest'
import { does, offers } from '../../../support/scenario.js'
import { builds, declines, game, landed } from './moves.js'

const sells = (cell) => does('sellBuilding', { cell })
const mortgages = (cell) => does('mortgage', { cell })
const redeems = (cell) => does('redeem', { cell })
const rentOn = (cell, owner) => 250_000 - landed(cell, { rivals: [owner] }).state.players[0].cash
const stockIn = (scenario) => scenario.view().stock.map(({ count }) => count)

const OTHER_PLOTS = [6, 8, 9, 11, 13, 15, 16, 18, 19, 21, 22, 24, 26, 28, 29, 32, 34, 35, 37, 38, 39]
/** A rival who has this many of the bank's branches (level 1) or enterprises (level 2). */
const hoarder = (count, level) => ({
  built: Object.fromEntries(OTHER_PLOTS.slice(0, count).map((cell) => [cell, level])),
})

describe('buying and rent', () => {
  it('BMN-07 a free plot is bought at its price', () => {
    landed(8).when(does('buy')).expect({ cash: 240_000 }).expectDeed(8, { owner: 0 })
  })

  it('BMN-08 a declined plot is not auctioned', () => {
    landed(8).when(declines).expectDeed(8, { owner: null }).expectAsked([1, 'turn'])
  })

  it('BMN-48 BMN-49 a firm is bought whole, and takes no building', () => {
    landed(42).when(does('buy')).expect({ cash: 195_000 }).expectDeed(42, { owner: 0 })
    game({ owns: [42, 43, 44, 45, 46, 47, 48] }).expectTargets('build', [])
  })

  it('BMN-10 BMN-R7 a whole group doubles the rent of an empty plot; its colour elsewhere does not count', () => {
    expect(rentOn(3, { owns: [1, 3, 21, 22, 24] })).toBe(3_000)
    expect(rentOn(3, { owns: [1, 3, 5] })).toBe(6_000)
    expect(rentOn(3, { owns: [1, 3], built: { 5: 1 } })).toBe(6_000)
  })

  it('BMN-R6 rent is the printed figure for buildings and firms, and nothing under a mortgage', () => {
    expect(rentOn(3, { built: { 1: 1, 3: 1, 5: 2 } })).toBe(25_000)
    expect(rentOn(5, { built: { 1: 1, 3: 1, 5: 2 } })).toBe(80_000)
    expect(rentOn(42, { owns: [42, 43, 44] })).toBe(30_000)
    expect(rentOn(42, { mortgaged: [42] })).toBe(0)
    landed(42, { owns: [42] }).expectNoEvent({ type: 'paid' })
  })

  it('BMN-R6 BMN-R25 an owner collects abroad and in the clinic', () => {
    landed(3, { rivals: [{ owns: [3], position: 45 }] }).expect({ cash: 253_000 }, 1)
    landed(3, { rivals: [{ owns: [3], position: 60, turnsToMiss: 2 }] }).expect({ cash: 253_000 }, 1)
  })
})

describe('the Supermarket', () => {
  it('BMN-61 BMN-62 BMN-R12 a visitor pays 20,000, and may then buy it for 50,000', () => {
    landed(47)
      .expect({ cash: 230_000 })
      .when(does('buy'))
      .expect({ cash: 180_000 })
      .expectDeed(47, { owner: 0 })
  })

  it('BMN-63 BMN-R12 the owner gets 15,000 of one debt of 20,000', () => {
    const owing = landed(47, { cash: 16_000, rivals: [{ owns: [47] }] }).expect({ cash: 16_000 })
    expect(owing.question()).toMatchObject({ kind: 'debt', sum: 20_000 })
    owing.when(does('settle')).expect({ cash: 6_000 }).expect({ cash: 265_000 }, 1)
  })

  it('BMN-R12 under a mortgage the bank takes it all, and the owner never pays', () => {
    landed(47, { rivals: [{ mortgaged: [47] }] })
      .expect({ cash: 230_000 })
      .expect({ cash: 250_000 }, 1)
    landed(47, { mortgaged: [47] }).expect({ cash: 250_000 })
    landed(47, { owns: [47] }).expect({ cash: 250_000 })
  })
})

describe('building', () => {
  it('BMN-11 needs the whole group', () => {
    game({ owns: [1, 3, 6, 8, 9, 21] }).expectTargets('build', [6, 8, 9])
  })

  it('BMN-12 BMN-13 BMN-14 BMN-R9 branches come first, then enterprises in their place, at one price', () => {
    const built = game({ owns: [1, 3, 5] })
      .when(builds(1), builds(3))
      .expectTargets('build', [5])
      .when(builds(5), builds(1), builds(3))
      .expectTargets('build', [5])
      .expect({ cash: 200_000 })
      .expectDeed(1, { level: 2 })
    expect(stockIn(built)).toEqual([19, 10])
  })

  it('BMN-15 BMN-R9 the bank has 20 branches', () => {
    game({ owns: [1, 3, 5], rivals: [hoarder(19, 1)] })
      .when(builds(1))
      .expectTargets('build', [])
  })

  it('BMN-16 BMN-R9 the bank has 12 enterprises', () => {
    game({ built: { 1: 1, 3: 1, 5: 1 }, rivals: [hoarder(11, 2)] })
      .when(builds(1))
      .expectTargets('build', [])
  })

  it('BMN-R8 BMN-R25 all dealings are open before the roll and during a purchase, abroad too', () => {
    const setting = { built: { 1: 1 }, owns: [3, 5, 8], mortgaged: [9] }
    for (const scenario of [game({ position: 45, ...setting }), landed(42, setting)]) {
      expect(scenario.kinds()).toEqual(
        expect.arrayContaining(['build', 'sellBuilding', 'mortgage', 'redeem']),
      )
    }
    expect(landed(23, { ...setting, cash: 20_000 }).kinds()).toEqual([
      'settle',
      'sellShares',
      'sellBuilding',
      'mortgage',
    ])
  })

  it('BMN-79 BMN-R10 C4 a group is sold down by levels at half price, enterprises first', () => {
    const selling = game({ built: { 1: 2, 3: 1, 5: 1 } })
      .expectTargets('sellBuilding', [1])
      .when(sells(1))
      .expect({ cash: 255_000 })
      .expectDeed(1, { level: 1 })
    expect(stockIn(selling)).toEqual([17, 12])
    expect(stockIn(selling.when(sells(1), sells(3), sells(5)))).toEqual([20, 12])
  })

  it('BMN-R10 C4 with no branch in the bank, an enterprise is sold whole', () => {
    const sold = game({ built: { 1: 2, 3: 2, 5: 2 }, rivals: [hoarder(20, 1)] })
      .when(sells(1))
      .expect({ cash: 260_000 })
      .expectDeed(1, { level: 0 })
    expect(stockIn(sold)).toEqual([0, 10])
  })
})

describe('mortgages and trades', () => {
  it('BMN-80 BMN-R11 any holding is mortgaged and redeemed for half its price, but not in a built group', () => {
    game({ built: { 1: 1 }, owns: [3, 5, 8, 45, 47] })
      .expectTargets('mortgage', [8, 45, 47])
      .when(mortgages(45))
      .expect({ cash: 274_750 })
      .when(redeems(45))
      .expect({ cash: 250_000 })
  })

  it('BMN-R11 C5 a mortgage stops building and double rent in its group', () => {
    game({ owns: [1, 3, 5] })
      .when(mortgages(1), redeems(1), mortgages(1))
      .expectRefused(builds(3), 'ACTION_NOT_LEGAL')
    expect(rentOn(3, { owns: [3, 5], mortgaged: [1] })).toBe(3_000)
  })

  it('BMN-R13 only cash and unmortgaged holdings outside built groups are traded', () => {
    const trading = game({ built: { 1: 1 }, owns: [3, 5, 8, 47], mortgaged: [9], rivals: [{ owns: [42] }] })
    const tradeItems = trading.legal('offer').offer.tradable()
    expect(tradeItems.map(({ item }) => item)).toEqual(['cell-8', 'cell-42', 'cell-47'])
    trading
      .when(offers(1, [47, { cash: 1_000 }], [42]), does('accept', { seat: 1 }))
      .expectDeed(42, { owner: 0 })
      .expectDeed(47, { owner: 1 })
      .expect({ cash: 249_000 })
  })

  it('C7 an offer lapses when its plot is mortgaged', () => {
    game({ owns: [8] })
      .when(offers(1, [8], [{ cash: 1_000 }]), mortgages(8))
      .expectRefused(does('accept', { seat: 1 }), 'NOTHING_TO_DECIDE')
  })
})
