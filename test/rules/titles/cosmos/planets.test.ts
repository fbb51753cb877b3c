import { describe, expect, it } from 'vitest'
import { cosmos } from '../../../../src/rules/titles/cosmos/index.js'
import { bids, does, given, passes, resigns, timesOut } from '../../../support/scenario.js'
import { landed, landedOnBankPlanet } from './setup.js'

describe('planets', () => {
  it('COS-09 a free planet is bought at its price', () =>
    landed(11).when(does('buy')).expect({ cash: 2_400 }).expectDeed(11, { owner: 0 }))

  it('COS-10 a rival’s planet costs its rent', () =>
    landed(11, { rivals: [{ owns: [11] }] })
      .expect({ cash: 2_880 })
      .expect({ cash: 3_120 }, 1))

  it('COS-R5 rent is the same from an owner of many planets who is missing a turn', () =>
    landed(5, { rivals: [{ owns: [1, 4, 5, 6], turnsToMiss: 1 }] }).expect({ cash: 3_040 }, 1))

  it('COS-R5 one’s own planet does nothing', () =>
    landed(11, { owns: [11] })
      .expectNoEvent({ type: 'paid' })
      .expectAsked([1, 'turn']))
})

describe('auctions', () => {
  const declined = (setup) => landed(11, { seats: 3, ...setup }).when(does('decline'))

  it('COS-11 COS-12 a declined planet is auctioned among the others', () =>
    declined().expectAsked([1, 'auction'], [2, 'auction']).expectRefused(bids(0, 10), 'NOTHING_TO_DECIDE'))

  it('COS-11 a player who cannot buy is not asked', () =>
    landed(11, { cash: 599 }).expectAsked([1, 'auction']))

  it('COS-13 with no bids the planet gets a B token', () => {
    const game = declined().when(passes(1), passes(2)).expectDeed(11, { owner: null })
    expect(game.view().bankPlanets).toEqual([11])
  })

  it('COS-R6 bids are multiples of 10, and the winner pays 10 over the second', () =>
    declined()
      .expectRefused(bids(1, 105), 'AMOUNT_OUT_OF_RANGE')
      .when(bids(1, 100), bids(2, 500))
      .expect({ cash: 2_390 }, 2)
      .expectDeed(11, { owner: 2 }))

  it('COS-R6 the one bidder of a two-player game pays the opening 10', () =>
    declined({ seats: 2 }).when(bids(1, 500)).expect({ cash: 2_990 }, 1))

  it('COS-R6 bidding opens at the price when the option says so', () =>
    declined({ options: { auctionOpening: 'price' } })
      .expectRefused(bids(1, 590), 'AMOUNT_OUT_OF_RANGE')
      .when(bids(1, 900), passes(2))
      .expect({ cash: 1_900 }, 1))

  it('COS-12 an open auction leaves the decliner out too', () =>
    declined({ options: { auction: 'open' } })
      .when(bids(1, 10), bids(2, 20), passes(1))
      .expect({ cash: 2_480 }, 2)
      .expectAsked([1, 'turn']))

  it('C6 a bid lapses when its bidder resigns', () =>
    declined()
      .when(bids(1, 2_500), resigns(1), bids(2, 50))
      .expect({ cash: 2_490 }, 2)
      .expectDeed(11, { owner: 2 }))

  it('C6 nobody who cannot bid is asked', () =>
    declined({ seats: 2, rivals: [{ cash: 9 }] })
      .expectEvents({ type: 'bankTokenPlaced', cell: 11 })
      .expectAsked([1, 'turn']))
})

describe('bank planets', () => {
  it('COS-14 rent goes to the bank', () =>
    landedOnBankPlanet(11).expectEvents({ from: 0, to: 'bank', amount: 120, reason: 'rent' }))

  it('COS-15 COS-R7 after the rent it may be bought for 100 over its price, and loses its token', () => {
    const game = landedOnBankPlanet(11, { cash: 820 }).expectAsked([0, 'bankPurchase']).when(does('buy'))
    game.expect({ cash: 0 }).expectDeed(11, { owner: 0 })
    expect(game.view().bankPlanets).toEqual([])
  })

  it('COS-R7 COS-R8 it is not offered unless cash covers it after the rent', () =>
    landedOnBankPlanet(11, { cash: 819, owns: [22] })
      .expect({ cash: 699 })
      .expectAsked([1, 'turn']))

  it('COS-R7 declining starts no auction', () => {
    const game = landedOnBankPlanet(11).when(timesOut()).expectAsked([1, 'turn'])
    expect(game.view().bankPlanets).toEqual([11])
  })
})

describe('selling to the bank', () => {
  it('COS-16 COS-R8 COS-R9 a rich player may sell before rolling, and the planets become the bank’s', () => {
    const game = given(cosmos, { owns: [1, 22] }).when(does('sell', { cell: 22 }), does('sell', { cell: 1 }))
    game.expect({ cash: 3_800 }).expectDeed(22, { owner: null })
    expect(game.view().bankPlanets).toEqual([1, 22])
  })

  it('COS-R9 a planet won for 10 fetches its printed price', () =>
    landed(11)
      .when(does('decline'), bids(1, 10), does('sell', { cell: 11 }))
      .expect({ cash: 3_590 }, 1))

  it('COS-R8 a planet may be sold to buy a free one', () =>
    landed(11, { cash: 0, owns: [22] })
      .when(does('sell', { cell: 22 }), does('buy'))
      .expect({ cash: 100 }))

  it('COS-R8 but not for a bank planet, insurance or a Casino roll', () => {
    expect(landedOnBankPlanet(11, { owns: [22] }).kinds()).toEqual(['buy', 'decline'])
    expect(landed(2, { owns: [22] }).kinds()).toEqual(['insure', 'decline'])
    expect(landed(7, { owns: [22], dice: [6] }).kinds()).toEqual(['spin', 'decline'])
  })

  it('COS-17 COS-R8 a debtor chooses what to sell', () =>
    landed(8, { cash: 0, owns: [1, 22] })
      .expectAsked([0, 'debt'])
      .when(does('sell', { cell: 22 }))
      .expect({ cash: 200 })
      .expectDeed(1, { owner: 0 }))

  it('COS-R24 C9 a debtor who times out sells the cheapest first, and no more than is needed', () =>
    landed(21, { cash: 100, owns: [1, 4, 16] })
      .when(timesOut())
      .expectEvents({ type: 'deedReturned', cell: 16 }, { type: 'deedReturned', cell: 1 })
      .expect({ cash: 0, hasBorrowed: false })
      .expectDeed(4, { owner: 0 }))
})
