import { expect, it } from 'vitest'
import { viewEvent } from '../../../../src/rules/engine/view.js'
import { empire } from '../../../../src/rules/titles/empire/index.js'
import { visibleTo } from '../../../support/laws.js'
import { bids, does, passes, resigns } from '../../../support/scenario.js'
import { landedOn } from './given.js'

/** Three players have 2,000 each, and seat 0 has declined Dante, which costs 100. */
const declined = (description = {}) => landedOn(5, { seats: 3, ...description }).when(does('decline'))

it('EMP-19 EMP-R13 everyone may bid for a declined object, in tens from 10', () => {
  const game = declined().expectAsked([1, 'auction'], [2, 'auction'], [0, 'auction'])
  expect(game.legal('bid', 1).amount).toMatchObject({ min: 10, step: 10, max: 2_000 })
  game.when(bids(1, 40), bids(2, 300), passes(0)).expect({ cash: 1_950 }, 2).expectDeed(5, { owner: 2 })
})

it('EMP-R13 a sole bidder pays 10, and the decliner no fine', () =>
  declined().when(bids(1, 500), passes(2), passes(0)).expect({ cash: 1_990 }, 1).expect({ cash: 2_000 }))

it('EMP-20 EMP-R14 the decliner bids above the face value, and pays at least that', () =>
  declined()
    .expectRefused(bids(0, 100), 'AMOUNT_OUT_OF_RANGE')
    .when(bids(0, 400), bids(1, 20), passes(2))
    .expect({ cash: 1_890 })
    .expectDeed(5, { owner: 0 }))

it('EMP-R14 the decliner may be the only bidder, and is then not fined', () =>
  declined().when(passes(1), passes(2), bids(0, 110)).expect({ cash: 1_890 }))

it('EMP-20 the same floor holds in an open auction', () =>
  declined({ options: { auction: 'open' } })
    .when(bids(1, 10), passes(2))
    .expectRefused(bids(0, 100), 'AMOUNT_OUT_OF_RANGE')
    .when(bids(0, 110), passes(1))
    .expect({ cash: 1_890 }))

it('EMP-21 with no buyer, the decliner pays the Fund half the price', () =>
  declined()
    .when(passes(0), passes(1), passes(2))
    .expectEvents({ type: 'paid', from: 0, to: 'bank', amount: 50 })
    .expectDeed(5, { owner: null }))

it('EMP-R15 C6 a player who cannot afford the object is fined too, and nobody who cannot bid is asked', () =>
  landedOn(5, { cash: 60, rivals: [{ cash: 9 }] })
    .expect({ cash: 10 })
    .expectAsked([1, 'turn']))

it('EMP-R15 the fine is an ordinary debt', () =>
  declined({ cash: 0, owns: [4] })
    .when(passes(1), passes(2))
    .expectAsked([0, 'debt'])
    .when(does('settle'))
    .expect({ cash: 50 }))

it('C6 the bid of a player who resigns lapses', () =>
  declined()
    .when(bids(1, 2_000), resigns(1), passes(2), passes(0))
    .expect({ cash: 1_950 })
    .expectDeed(5, { owner: null }))

it('C6 the auction outlives a decliner who resigns, and nobody is fined', () =>
  declined()
    .when(resigns(0), passes(1), passes(2))
    .expectNoEvent({ reason: 'unsold' })
    .expectAsked([1, 'turn']))

it('C12 a rival’s ceiling and the order of a deck are not to be seen', () => {
  const seenBySeat2 = ({ match, events }) => [
    visibleTo(match, 2),
    events.map((event) => viewEvent(empire, event, { seat: 2, gameOver: false })),
  ]
  const one = declined({ top: ['zone.inertioid'] }).when(bids(1, 700))
  expect(seenBySeat2(one)).toEqual(seenBySeat2(declined().when(passes(1))))
})
