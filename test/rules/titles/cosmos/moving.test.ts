import { describe, expect, it } from 'vitest'
import { cosmos } from '../../../../src/rules/titles/cosmos/index.js'
import { does, given, offers, rolls } from '../../../support/scenario.js'
import { borrower } from './setup.js'

describe('setting up', () => {
  it('COS-01 COS-R1 seats two to six', () => expect(cosmos.seats).toEqual({ min: 2, max: 6 }))

  it('COS-02 two players start with 3,000 each', () =>
    given(cosmos).expect({ cash: 3_000 }).expect({ cash: 3_000 }, 1))

  it.each([3, 4, 5, 6])('COS-03 COS-R1 %i players start with 2,500 each', (seats) =>
    expect(given(cosmos, { seats }).state.players.map(({ cash }) => cash)).toEqual(Array(seats).fill(2_500)),
  )

  it('COS-R4 standing on Start at first is not a lap', () => given(cosmos).expect({ position: 0, laps: 0 }))
})

describe('a turn', () => {
  it('COS-04 COS-05 COS-R2 one die moves the token towards the Casino, and a six gives no more', () =>
    given(cosmos, { owns: [6] })
      .when(rolls(6))
      .expect({ position: 6 })
      .expectAsked([1, 'turn']))

  it('COS-R2 COS-R3 sales and deals come before the roll, and nothing is built or mortgaged', () => {
    const game = given(cosmos, { owns: [4, 5, 6] }).when(does('sell', { cell: 5 }))
    expect(game.kinds(0)).toEqual(['roll', 'sell', 'offer'])
    game.when(rolls(4)).expectAsked([1, 'turn'])
  })

  it('COS-R3 Start pays, then the loan is repaid, then the cell acts', () =>
    given(cosmos, {
      position: 27,
      cash: 1_000,
      ...borrower(2),
      options: { passStartPays: true },
      rivals: [{ owns: [1] }],
    })
      .when(rolls(2))
      .expectEvents({ reason: 'start' }, { reason: 'repayment' }, { reason: 'rent' })
      .expect({ cash: 30 }))
})

describe('Start', () => {
  it.each([false, true])('COS-06 COS-R4 stopping pays 250 once, with passStartPays %s', (passStartPays) =>
    given(cosmos, { position: 25, options: { passStartPays } })
      .when(rolls(3))
      .expect({ position: 0, cash: 3_250, laps: 1 }),
  )

  it('COS-07 COS-R4 passing pays nothing, but is a lap', () =>
    given(cosmos, { position: 25 }).when(rolls(4)).expect({ position: 1, cash: 3_000, laps: 1 }))

  it('COS-08 passing pays 250 when the option says so', () =>
    given(cosmos, { position: 25, options: { passStartPays: true } })
      .when(rolls(4))
      .expect({ cash: 3_250 }))
})

describe('trading', () => {
  it('COS-R10 planets change hands for planets and cash', () =>
    given(cosmos, { owns: [1], rivals: [{ owns: [22] }] })
      .when(offers(1, [1, { cash: 500 }], [22]), does('accept', { seat: 1 }))
      .expect({ cash: 2_500 })
      .expectDeed(1, { owner: 1 })
      .expectDeed(22, { owner: 0 }))

  it('C7 an offer lapses when its planet is sold to the bank', () =>
    given(cosmos, { owns: [1] })
      .when(offers(1, [1], [{ cash: 500 }]), does('sell', { cell: 1 }))
      .expectRefused(does('accept', { seat: 1 }), 'NOTHING_TO_DECIDE')
      .expect({ cash: 3_000 }, 1))
})
