import { describe, expect, it } from 'vitest'
import { bids, does, offers, passes, resigns } from '../../../support/scenario.js'
import { dollars, drawsChance, game, landsOn } from './setup.js'

describe('a free plot', () => {
  it('BIZ-09 may be bought at its price', () => {
    landsOn(9).when(does('buy')).expect({ cash: 97_000 }).expectDeed(9, { owner: 0 })
  })

  it('BIZ-R5 BIZ-R12 may be paid for by mortgaging and selling, but not with dollars', () => {
    const played = landsOn(9, { cash: 500, dollars: 9_000, owns: [2], built: { 1: 1 }, mortgaged: [4] })
    expect(played.kinds().sort()).toEqual(['decline', 'mortgage', 'sellBuilding'])
    played.when(does('mortgage', { cell: 2 }), does('sellBuilding', { cell: 1 }), does('buy'))
    played.expect({ cash: 200, ...dollars(9_000) }).expectDeed(9, { owner: 0 })
  })

  it('BIZ-23 BIZ-R12 gives no chance to build while it is decided on', () => {
    expect(game({ owns: [1, 2, 4] }).kinds()).toContain('build')
    expect(landsOn(9, { owns: [1, 2, 4] }).kinds()).toEqual(['buy', 'decline', 'mortgage'])
  })

  it('BIZ-R5 is auctioned when the player cannot pay', () => {
    landsOn(9, { cash: 2_999, dollars: 9_000 }).expectAsked([1, 'auction'], [0, 'auction'])
  })
})

describe('an auction', () => {
  const auction = (description) => landsOn(9, description).when(does('decline'))

  it('BIZ-10 BIZ-R6 opens at once, for the decliner too', () => {
    auction({ seats: 3 }).expectAsked([1, 'auction'], [2, 'auction'], [0, 'auction'])
  })

  it('BIZ-11 BIZ-R6 starts from one rouble', () => {
    auction().when(bids(0, 777), passes(1)).expect({ cash: 99_999 }).expectDeed(9, { owner: 0 })
  })

  it('BIZ-R6 takes any whole amount, and charges 500 over the second ceiling', () => {
    auction()
      .when(bids(0, 1_234), bids(1, 5_001))
      .expect({ cash: 100_000 - 1_734 }, 1)
  })

  it('BIZ-R6 takes roubles only', () => {
    auction({ cash: 3_000, dollars: 9_000 }).expectRefused(bids(0, 3_001), 'AMOUNT_OUT_OF_RANGE')
  })

  it('BIZ-R6 needs an open raise of at least 500', () => {
    auction({ options: { auction: 'open' } })
      .when(bids(1, 1))
      .expectRefused(bids(0, 500), 'AMOUNT_OUT_OF_RANGE')
      .when(bids(0, 501), passes(1))
      .expect({ cash: 99_499 })
  })

  it('BIZ-R6 without bids leaves the plot free and costs nothing', () => {
    auction().when(passes(0), passes(1)).expectDeed(9, { owner: null }).expect({ cash: 100_000 })
  })

  it('C6 ends when the top bidder resigns before the close', () => {
    auction({ seats: 3 })
      .when(bids(1, 100_000), resigns(1), bids(2, 40), passes(0))
      .expectDeed(9, { owner: 2 })
      .expect({ cash: 99_999 }, 2)
  })

  it('C6 asks nobody who has no roubles', () => {
    landsOn(9, { cash: 0, rivals: [{ cash: 0, dollars: 500 }] })
      .expectDeed(9, { owner: null })
      .expectAsked([1, 'turn'])
  })

  it('C12 does not show a rival’s ceiling', () => {
    expect(auction().when(bids(1, 4_000)).view(0)).toEqual(auction().when(passes(1)).view(0))
  })
})

describe('rent', () => {
  const rentOn9 = (owner) => 100_000 - landsOn(9, { rivals: [owner] }).state.players[0].cash

  it('BIZ-12 goes to the owner', () => {
    landsOn(9, { rivals: [{ owns: [9] }] })
      .expect({ cash: 99_400 })
      .expect({ cash: 100_600 }, 1)
  })

  it('BIZ-18 BIZ-19 is doubled on an empty plot by all three patents, and not by two', () => {
    expect([rentOn9({ owns: [6, 7, 9] }), rentOn9({ owns: [7, 9] })]).toEqual([1_200, 600])
  })

  it('BIZ-12 BIZ-R3 for buildings is as listed, in roubles and not doubled', () => {
    const rents = [1, 2, 3, 4].map((level) => rentOn9({ owns: [6, 7], built: { 9: level } }))
    expect(rents).toEqual([2_400, 4_900, 10_000, 20_000])
  })

  it('BIZ-13 BIZ-R4 is not due on a mortgaged plot or on one’s own', () => {
    for (const description of [{ rivals: [{ mortgaged: [9] }] }, { owns: [9] }]) {
      landsOn(9, description).expectNoEvent({ type: 'paid' }).expectAsked([1, 'turn'])
    }
  })

  it('BIZ-58 BIZ-R11 is not doubled in a broken monopoly, whose buildings still earn', () => {
    expect(rentOn9({ owns: [7, 9], mortgaged: [6] })).toBe(600)
    expect(rentOn9({ owns: [7], built: { 9: 2 }, mortgaged: [6] })).toBe(4_900)
    expect(rentOn9({ owns: [7], built: { 9: 2 } })).toBe(4_900)
  })
})

describe('a mortgage', () => {
  it('BIZ-55 BIZ-57 BIZ-R12 brings half the price, without need, and costs the same to redeem', () => {
    game({ owns: [9] })
      .when(does('mortgage', { cell: 9 }))
      .expect({ cash: 101_500 })
      .when(does('redeem', { cell: 9 }))
      .expect({ cash: 100_000 })
      .expectDeed(9, { mortgaged: false })
  })

  it('BIZ-56 needs that plot, and only that one, to be empty', () => {
    game({ owns: [9], built: { 6: 1, 7: 4 } }).expectTargets('mortgage', [9])
  })

  it('BIZ-R12 may be redeemed while deciding on a purchase, but not in debt', () => {
    landsOn(9, { mortgaged: [1] }).expectTargets('redeem', [1])
    const inDebt = drawsChance('pay-5000', { cash: 4_000, mortgaged: [1], owns: [6, 7], built: { 9: 1 } })
    expect(inDebt.kinds()).toEqual(['settle', 'mortgage', 'sellBuilding'])
  })

  it('BIZ-58 BIZ-R11 C5 stops building in its colour, however often it is taken and redeemed', () => {
    const [mortgage, redeem] = [does('mortgage', { cell: 1 }), does('redeem', { cell: 1 })]
    game({ owns: [1, 2, 4] })
      .when(mortgage, redeem, mortgage)
      .expectRefused(does('build', { cell: 2 }), 'ACTION_NOT_LEGAL')
      .when(redeem)
      .expectTargets('build', [1, 2, 4])
  })
})

describe('a trade', () => {
  it('BIZ-R38 may hold empty, unmortgaged patents only', () => {
    const { offer } = game({
      owns: [1, 2],
      built: { 4: 1 },
      mortgaged: [6],
      dollars: 10,
      insured: true,
    }).legal('offer')
    expect(offer.tradable().map(({ item }) => item)).toEqual(['cell-1', 'cell-2'])
  })

  it('BIZ-R38 is paid for in roubles only', () => {
    game({ cash: 100, dollars: 9_000, rivals: [{ owns: [9] }] })
      .expectRefused(offers(1, [{ cash: 101 }], [9]), 'OFFER_CASH_LACKING')
      .when(offers(1, [{ cash: 100 }], [9]), does('accept', { seat: 1 }))
      .expect({ cash: 0, ...dollars(9_000) })
      .expectDeed(9, { owner: 0 })
  })

  it('BIZ-R11 of an empty plot leaves the buildings of its colour standing, and stops building there', () => {
    game({ owns: [1, 2], built: { 4: 2 } })
      .when(offers(1, [1], [{ cash: 1 }]), does('accept', { seat: 1 }))
      .expectDeed(4, { level: 2 })
      .expectTargets('build', [])
  })

  it('C7 cannot be accepted once its plot is mortgaged', () => {
    game({ owns: [9] })
      .when(offers(1, [9], [{ cash: 500 }]), does('mortgage', { seat: 0, cell: 9 }))
      .expectRefused(does('accept', { seat: 1 }), 'NOTHING_TO_DECIDE')
      .expectDeed(9, { owner: 0 })
  })
})
