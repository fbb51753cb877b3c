import { describe, expect, it } from 'vitest'
import { manager } from '../../../../src/rules/titles/manager/index.js'
import { given, passes, rolls } from '../../../support/scenario.js'
import { declines, landsOn, payments, rests, times } from './moves.js'

describe('setting up', () => {
  it('MGR-01 the game is for 2 to 6 players', () => {
    expect(manager.seats).toEqual({ min: 2, max: 6 })
    given(manager, { seats: 6 })
      .when(...times(5, rests))
      .expectAsked([5, 'turn'])
  })

  it('MGR-02 MGR-R3 each player starts on Start with 20,000, and is paid nothing for standing there', () => {
    const game = given(manager, { seats: 3 })
    for (const seat of [0, 1, 2]) game.expect({ cash: 20_000, position: 0, laps: 0 }, seat)
    expect(payments(game)).toEqual([0, 1, 2].map((seat) => ['bank', seat, 20_000]))
  })
})

describe('moving', () => {
  it('MGR-03 MGR-R3 a token leaves Start by the sum of two dice, unpaid', () =>
    given(manager)
      .when(rolls(4, 6))
      .expectEvents({ type: 'rolled', seat: 0, dice: [4, 6] }, { type: 'moved', seat: 0, from: 0, to: 10 })
      .expect({ position: 10, cash: 20_000, laps: 0 }))

  it('MGR-04 MGR-R3 passing Start pays 2,000 and completes a lap', () =>
    given(manager, { position: 39 })
      .when(rolls(5, 6))
      .expectEvents({ type: 'paid', from: 'bank', to: 0, amount: 2_000, reason: 'start' })
      .expect({ position: 10, cash: 22_000, laps: 1 }))

  it('MGR-05 MGR-R3 stopping on Start pays 2,000 once, and leaving it pays nothing more', () =>
    given(manager, { position: 35 })
      .when(rolls(2, 3))
      .expect({ position: 0, cash: 22_000, laps: 1 })
      .when(rests, rolls(4, 6))
      .expect({ cash: 22_000, laps: 1 }))

  it('MGR-R3 Start pays before the destination acts', () =>
    given(manager, { position: 39, cash: 0, rivals: [{ owns: [4] }] })
      .when(rolls(2, 3))
      .expect({ cash: 1_400, eliminated: false }))

  it('MGR-R2 without a double the turn ends by itself', () =>
    given(manager, { owns: [1, 2, 4] })
      .when(rolls(4, 6))
      .expectAsked([1, 'turn']))
})

describe('doubles', () => {
  it('MGR-06 MGR-R4 a double gives another roll, which cannot be declined', () => {
    const game = given(manager).when(rolls(5, 5)).expectAsked([0, 'turn'])
    expect(game.kinds()).toEqual(['roll'])
    game.when(rolls(4, 6)).expect({ position: 20 }).expectAsked([1, 'turn'])
  })

  it('MGR-R2 after a double the cell is resolved, auction and all, and then the turn begins again', () => {
    const game = given(manager, { built: { 11: 1, 12: 1, 14: 1 }, mortgaged: [1], owns: [2] })
      .when(rolls(3, 3))
      .expectAsked([0, 'purchase'])
      .when(declines, passes(0), passes(1))
      .expectAsked([0, 'turn'])
    expect(game.kinds().sort()).toEqual(['build', 'mortgage', 'offer', 'redeem', 'roll', 'sellBuilding'])
  })

  it('MGR-07 MGR-35 MGR-R4 a third double is not moved: it sends the token to the Exchange and ends the turn', () =>
    given(manager, { position: 18, owns: [26, 38] })
      .when(rolls(4, 4), rolls(6, 6))
      .expect({ position: 38, held: null })
      .when(rolls(1, 1))
      .expectEvents({ type: 'moved', from: 38, to: 10 })
      .expect({ position: 10, held: { attempts: 0 }, cash: 20_000, laps: 0 })
      .expectAsked([1, 'turn']))

  it('MGR-R4 the count of doubles starts again each turn', () =>
    given(manager)
      .when(rolls(5, 5), rolls(5, 5), rests, rests)
      .when(rolls(6, 6))
      .expect({ position: 32, held: null })
      .expectAsked([0, 'turn']))

  it('MGR-R4 C2 a double onto Broker gives no extra roll', () =>
    given(manager, { position: 20 }).when(rolls(5, 5)).expect({ position: 10 }).expectAsked([1, 'turn']))

  it('MGR-R4 a double onto a card that sends to the Exchange gives no extra roll', () =>
    given(manager, { top: ['notice.to-exchange'] })
      .when(rolls(4, 4))
      .expectAsked([1, 'turn']))
})

describe('cells', () => {
  it.each([
    ['MGR-29 Win pays 20,000', 3, ['bank', 0, 20_000]],
    ['MGR-30 Gift pays 20,000', 13, ['bank', 0, 20_000]],
    ['MGR-31 Profit pays 20,000', 32, ['bank', 0, 20_000]],
    ['MGR-32 Fine costs 20,000', 22, [0, 'bank', 20_000]],
  ])('%s', (_rule, cell, payment) => {
    expect(payments(given(manager).when(landsOn(cell)))).toEqual([payment])
  })

  it.each([
    ['Rest, even after a fine', 20],
    ['one’s own plot', 6],
    ['a mortgaged plot', 7],
  ])('MGR-R5 nothing happens on %s', (_where, cell) => {
    const game = given(manager, { rivals: [{ owns: [6] }, { mortgaged: [7] }] })
      .when(landsOn(22))
      .when(landsOn(cell))
    expect(game.events.map(({ type }) => type)).toEqual(['rolled', 'moved', 'turnStarted'])
  })
})
