import { describe, expect, it } from 'vitest'
import { charge } from '../../../../src/rules/mechanics/debt/debt.js'
import { manager } from '../../../../src/rules/titles/manager/index.js'
import { does, given, resigns, timesOut } from '../../../support/scenario.js'
import { builds, draws, landsOn, mortgages, payments, redeems, rests } from '../manager/moves.js'
import { landingAlways } from './variants.js'

/** Seat 0 owes seat 1 a rent of 9,000, and is 3,000 short. */
const inDebt = () =>
  given(manager, { cash: 6_000, owns: [1, 2, 4], rivals: [{ built: { 6: 2 } }, {}] }).when(landsOn(6))

describe('a debt', () => {
  it('ALL-10 stops play with cash untouched, and offers no bankruptcy', () => {
    const game = inDebt().expect({ cash: 6_000 }).expectAsked([0, 'debt'])
    expect(game.question().sum).toBe(9_000)
    expect(game.kinds()).toEqual(['settle', 'mortgage'])
  })

  it('ALL-10 is paid by itself as soon as cash covers it', () =>
    inDebt()
      .when(mortgages(1))
      .expectAsked([0, 'debt'])
      .expect({ cash: 20_000 }, 1)
      .when(mortgages(2))
      .expect({ cash: 2_500 })
      .expect({ cash: 29_000 }, 1)
      .expectAsked([1, 'turn']))

  it('ALL-10 does not arise from a payment of exactly the cash in hand', () =>
    given(manager)
      .when(landsOn(22))
      .expect({ cash: 0, eliminated: false })
      .expectNoEvent({ type: 'debtOpened' }))

  it('ALL-10 that cannot be raised has its outcome at once', () =>
    given(manager, { seats: 3, cash: 0, owns: [39] })
      .when(landsOn(22))
      .expect({ eliminated: true })
      .expectNoEvent({ type: 'mortgaged' })
      .expectAsked([1, 'turn']))

  it('ALL-10 never comes of an optional payment, which needs the full cash', () => {
    given(manager, { cash: 4_999, owns: [1, 2, 4], mortgaged: [7] })
      .expectRefused(builds(1), 'ACTION_NOT_LEGAL')
      .expectRefused(redeems(7), 'ACTION_NOT_LEGAL')
      .when(landsOn(6))
      .expectRefused(does('buy'), 'ACTION_NOT_LEGAL')
  })

  it('ALL-11 outside the debtor’s turn is raised unasked, in the title’s order and no further', () => {
    const game = given(manager, { options: { edition: 'odessa' }, rivals: [{ cash: 0, owns: [1, 2, 6] }] })
    game.when(draws('surprise.collect-5000')).expect({ cash: 500 }, 1).expectAsked([1, 'turn'])
    expect(game.events.filter(({ type }) => type === 'mortgaged').map(({ cell }) => cell)).toEqual([2, 1])
  })
})

describe('paying and collecting all round', () => {
  const payingEach = landingAlways((context, { seat }) =>
    charge(context, seat, ...[1, 2].map((to) => ({ to, amount: 1_000, reason: 'card' }))),
  )

  it('ALL-12 “pay each player” is one debt for the total', () => {
    const game = given(payingEach, { seats: 3, cash: 1_500, owns: [1] })
      .when(rests)
      .expectNoEvent({ type: 'paid' })
    expect(game.question()).toMatchObject({ kind: 'debt', sum: 2_000 })
    expect(payments(game.when(timesOut()))).toEqual([
      ['bank', 0, 2_500],
      [0, 1, 1_000],
      [0, 2, 1_000],
    ])
  })

  it('ALL-12 “collect from each” goes payer by payer, in the order of play', () => {
    const game = given(manager, { seats: 4, options: { edition: 'odessa' } })
      .with((state) => (state.order = [0, 3, 1, 2]))
      .when(draws('surprise.collect-5000'))
    expect(payments(game)).toEqual([3, 1, 2].map((payer) => [payer, 0, 5_000]))
  })
})

describe('resigning', () => {
  it('ALL-13 out of turn counts as ruin, and play goes on where it was', () =>
    given(manager, { rivals: [{ owns: [1] }, {}] })
      .when(landsOn(6), resigns(1))
      .expect({ eliminated: true, cash: 0 }, 1)
      .expectDeed(1, { owner: null })
      .expectAsked([0, 'purchase']))

  it('ALL-13 at a purchase ends the turn, with no auction', () =>
    given(manager, { seats: 3 }).when(landsOn(6), resigns(0)).expectAsked([1, 'turn']))

  it('ALL-13 what was owed to a player who resigns goes to the bank', () =>
    inDebt()
      .when(resigns(1))
      .expectAsked([0, 'debt'])
      .when(mortgages(2))
      .expectEvents({ type: 'paid', from: 0, to: 'bank', amount: 9_000 })
      .expect({ cash: 0 }, 1))

  it('ALL-13 is refused to a player who is out, and once the game is over', () =>
    given(manager, { seats: 3 })
      .when(resigns(1))
      .expectRefused(resigns(1), 'SEAT_ALREADY_OUT')
      .when(resigns(2))
      .expectRefused(resigns(0), 'GAME_OVER'))
})
