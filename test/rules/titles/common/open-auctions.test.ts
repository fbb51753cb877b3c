import { describe, expect, it } from 'vitest'
import { manager } from '../../../../src/rules/titles/manager/index.js'
import { bids, given, passes, resigns } from '../../../support/scenario.js'
import { declines, landsOn, payments } from '../manager/moves.js'

/** Seat 0 has declined cell 6, in a game of three unless said otherwise. */
const auction = (setting = {}) =>
  given(manager, { seats: 3, options: { auction: 'open' }, ...setting }).when(landsOn(6), declines)

describe('an open auction', () => {
  it('ALL-08 bidders speak one at a time, from the seat after the decliner', () =>
    auction()
      .expectAsked([1, 'auction'])
      .expectRefused(bids(2, 500), 'NOTHING_TO_DECIDE')
      .when(bids(1, 500))
      .expectAsked([2, 'auction'])
      .when(bids(2, 1_000))
      .expectAsked([0, 'auction'])
      .when(bids(0, 1_500))
      .expectAsked([1, 'auction']))

  it('ALL-08 ALL-09 MGR-11 a raise is at least a step, and at most the bidder’s cash', () => {
    const game = auction().when(bids(1, 3_000))
    expect(game.legal('bid').amount).toMatchObject({ min: 3_500, max: 20_000, step: 500 })
  })

  it('ALL-08 a pass is final', () =>
    auction().when(passes(1), bids(2, 500), bids(0, 1_000)).expectAsked([2, 'auction']))

  it('ALL-08 the last one left pays their own bid', () => {
    const game = auction()
      .when(bids(1, 500), bids(2, 7_000), passes(0), passes(1))
      .expectDeed(6, { owner: 2 })
    expect(payments(game)).toEqual([[2, 'bank', 7_000]])
  })

  it('ALL-08 the last to speak may still bid when all others have passed', () =>
    auction().when(passes(1), passes(2), bids(0, 500)).expectDeed(6, { owner: 0 }).expect({ cash: 19_500 }))

  it('ALL-09 C6 a player who cannot afford to raise is not asked', () =>
    auction({ rivals: [{}, { cash: 3_499 }] })
      .when(bids(1, 3_000))
      .expectAsked([0, 'auction']))
})

describe('resigning in an open auction', () => {
  it('ALL-13 C6 the word goes on when the bidder who has it resigns', () =>
    auction().when(bids(1, 500), resigns(2)).expectAsked([0, 'auction']))

  it('ALL-13 C6 when the leader resigns, the highest other bid stands', () => {
    const game = auction({ cash: 50_000 }).when(bids(1, 1_000), bids(2, 20_000), resigns(2))
    expect(game.question()).toMatchObject({ seat: 0, sum: 1_500 })
    game.when(passes(0)).expectDeed(6, { owner: 1 }).expect({ cash: 19_000 }, 1)
  })

  it('ALL-13 a bidder whose older bid stands, and who has no rival left, buys at it', () =>
    auction()
      .when(bids(1, 500), bids(2, 1_000), bids(0, 1_500), bids(1, 2_000), passes(2))
      .when(resigns(1))
      .expectDeed(6, { owner: 0 })
      .expect({ cash: 18_500 }))

  it('ALL-13 C6 when the only bid lapses and the rest pass, the plot stays free', () =>
    auction()
      .when(bids(1, 500), passes(2), resigns(1), passes(0))
      .expectDeed(6, { owner: null })
      .expectAsked([2, 'turn']))

  it('ALL-08 ALL-09 a player priced out of an open auction has passed, even if the leader then resigns', () =>
    given(manager, { options: { auction: 'open' }, rivals: [{}, { cash: 1_000 }, {}] })
      .when(landsOn(6), declines, bids(1, 5_000))
      .expectAsked([3, 'auction'])
      .when(resigns(1))
      .expectAsked([3, 'auction']))
})
