import { describe, expect, it } from 'vitest'
import { manager } from '../../../../src/rules/titles/manager/index.js'
import { bids, does, given, passes, resigns, rolls } from '../../../support/scenario.js'
import { declines, landsOn, payments, rests } from '../manager/moves.js'

/** Seat 0 has declined cell 6, in a game of three unless said otherwise. */
const auction = (setting = {}) => given(manager, { seats: 3, ...setting }).when(landsOn(6), declines)

describe('a sealed auction', () => {
  it('ALL-08 is the default, asks everyone at once, and takes answers in any order', () =>
    auction()
      .expectAsked([1, 'auction'], [2, 'auction'], [0, 'auction'])
      .when(bids(2, 500))
      .expectAsked([1, 'auction'], [0, 'auction']))

  it.each([
    ['the highest ceiling pays one step over the second', [3_000, 9_000, 5_000], 1, 5_500],
    ['a sole bidder pays the opening bid', [null, null, 9_000], 2, 500],
    ['equal ceilings go to the first after the decliner, at the ceiling', [4_000, 4_000, 4_000], 1, 4_000],
    ['the decliner is last among equals', [4_000, null, 4_000], 2, 4_000],
  ])('ALL-08 %s', (_rule, ceilings, winner, price) => {
    const answers = [0, 2, 1].map((seat) => (ceilings[seat] ? bids(seat, ceilings[seat]) : passes(seat)))
    const game = auction()
      .when(...answers)
      .expectDeed(6, { owner: winner })
    expect(payments(game)).toEqual([[winner, 'bank', price]])
  })

  it('ALL-08 ALL-01 a tie follows the order of play from the decliner, not the seats’ numbers', () =>
    given(manager, { seats: 4 })
      .with((state) => (state.order = [0, 2, 3, 1]))
      .when(rests, landsOn(6), declines, ...[0, 1, 2, 3].map((seat) => bids(seat, 1_000)))
      .expectDeed(6, { owner: 3 }))

  it('ALL-09 a ceiling is binding, and limited to cash in hand', () =>
    auction({ rivals: [{ cash: 3_000, owns: [39] }] })
      .expectRefused(bids(1, 3_500), 'AMOUNT_OUT_OF_RANGE')
      .expectRefused(does('mortgage', { seat: 1, cell: 39 }), 'ACTION_NOT_LEGAL')
      .when(bids(1, 3_000))
      .expectRefused(bids(1, 500), 'NOTHING_TO_DECIDE')
      .expectRefused(passes(1), 'NOTHING_TO_DECIDE'))

  it('ALL-09 C6 a player who cannot afford the opening bid is not asked', () =>
    auction({ rivals: [{ cash: 499, owns: [39] }, { cash: 500 }] }).expectAsked(
      [2, 'auction'],
      [0, 'auction'],
    ))

  it.each(['sealed', 'open'])('ALL-09 C6 when nobody can afford a bid, a %s auction ends at once', (kind) =>
    given(manager, { options: { auction: kind }, cash: 499, rivals: [{ cash: 0 }] })
      .when(landsOn(6))
      .expectEvents({ type: 'auctionClosed', winner: null })
      .expectAsked([1, 'turn']),
  )
})

describe('resigning in a sealed auction', () => {
  it('ALL-13 C6 the ceiling of a bidder who bid everything neither wins nor sets the price', () =>
    auction()
      .when(bids(1, 20_000), resigns(1), bids(2, 9_000), bids(0, 1_000))
      .expectDeed(6, { owner: 2 })
      .expect({ cash: 18_500 }, 2))

  it('ALL-13 C6 the auction closes when the last who owes an answer resigns', () =>
    auction()
      .when(bids(2, 9_000), passes(0), resigns(1))
      .expectDeed(6, { owner: 2 })
      .expectAsked([2, 'turn']))

  it('ALL-13 the auction outlives the decliner, whose extra roll does not', () =>
    given(manager, { seats: 3 })
      .when(rolls(3, 3), declines, resigns(0))
      .expectAsked([1, 'auction'], [2, 'auction'])
      .when(bids(2, 1_000), bids(1, 1_000))
      .expectDeed(6, { owner: 1 })
      .expectAsked([1, 'turn']))

  it('ALL-17 C6 a sole survivor wins without finishing the auction', () => {
    const game = auction({ seats: 2 }).when(bids(1, 20_000), resigns(1)).expectAsked()
    expect(game.places).toEqual([1, 2])
  })
})
