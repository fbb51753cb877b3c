import { describe, expect, it } from 'vitest'
import { manager } from '../../../../src/rules/titles/manager/index.js'
import { bids, does, given, passes } from '../../../support/scenario.js'
import { declines, landsOn, mortgages, payments, sells } from './moves.js'

describe('buying', () => {
  it('MGR-08 a free plot may be bought at its price', () => {
    const game = given(manager).when(landsOn(6))
    expect(game.question()).toMatchObject({ seat: 0, kind: 'purchase', cell: 6, sum: 9_000 })
    game.when(does('buy')).expect({ cash: 11_000 }).expectDeed(6, { owner: 0 }).expectAsked([1, 'turn'])
  })

  it('MGR-09 MGR-10 a declined plot is auctioned at once, and the decliner may win it', () =>
    given(manager)
      .when(landsOn(6), declines)
      .expectAsked([1, 'auction'], [0, 'auction'])
      .when(bids(0, 4_000), passes(1))
      .expectDeed(6, { owner: 0 }))

  it('MGR-11 the bidding step is 500', () =>
    given(manager).when(landsOn(6), declines, bids(0, 3_000), bids(1, 8_000)).expect({ cash: 16_500 }, 1))

  it.each(['sealed', 'open'])('MGR-R7 %s bids start at 500 and are multiples of 500', (auction) => {
    const game = given(manager, { options: { auction }, rivals: [{ cash: 2_300 }] }).when(
      landsOn(6),
      declines,
    )
    expect(game.legal('bid', 1).amount).toMatchObject({ min: 500, max: 2_000, step: 500 })
    game.expectRefused(bids(1, 0), 'AMOUNT_OUT_OF_RANGE').expectRefused(bids(1, 750), 'AMOUNT_OUT_OF_RANGE')
  })

  it.each(['sealed', 'open'])('MGR-R7 with no %s bid the plot stays free, and nobody pays', (auction) =>
    given(manager, { options: { auction } })
      .when(landsOn(6), declines, passes(1), passes(0))
      .expectDeed(6, { owner: null })
      .expectNoEvent({ type: 'paid' })
      .expectAsked([1, 'turn']),
  )

  it('MGR-R6 MGR-R16 a player short of the price may sell and mortgage to raise it', () =>
    given(manager, { cash: 3_000, owns: [2, 4], built: { 1: 1 } })
      .when(landsOn(6))
      .expectRefused(does('buy'), 'ACTION_NOT_LEGAL')
      .when(sells(1), mortgages(4), does('buy'))
      .expect({ cash: 0 })
      .expectDeed(6, { owner: 0 }))

  it('MGR-R6 a player who can only decline is not asked, and the auction starts', () =>
    given(manager, { cash: 8_999 })
      .when(landsOn(6))
      .expectEvents({ type: 'declined', seat: 0, cell: 6 })
      .expectAsked([1, 'auction'], [0, 'auction']))
})

describe('rent', () => {
  const rentOn = (cell, owner) =>
    payments(given(manager, { cash: 500_000, rivals: [owner] }).when(landsOn(cell)))

  it('MGR-12 a rival’s plot costs the rent on its deed', () =>
    given(manager, { rivals: [{ owns: [6, 7] }] })
      .when(landsOn(6))
      .expectEvents({ type: 'paid', from: 0, to: 1, amount: 700, reason: 'rent' })
      .expect({ cash: 19_300 })
      .expect({ cash: 20_700 }, 1))

  it('MGR-13 a mortgaged plot earns nothing', () => {
    expect(rentOn(6, { mortgaged: [6] })).toEqual([])
  })

  it('MGR-14 a whole group doubles the rent of an empty plot', () => {
    expect(rentOn(6, { owns: [6, 7, 9] })).toEqual([[0, 1, 1_400]])
  })

  it('MGR-14 a group shared between two owners is not doubled', () =>
    given(manager, { rivals: [{ owns: [6, 7] }, { owns: [9] }] })
      .when(landsOn(6))
      .expect({ cash: 19_300 }))

  it('MGR-R8 a mortgage anywhere in the group ends the doubling', () => {
    expect(rentOn(6, { owns: [6, 7], mortgaged: [9] })).toEqual([[0, 1, 700]])
  })

  it.each([
    [1, 3_000],
    [2, 9_000],
    [3, 25_000],
    [4, 55_000],
  ])('MGR-R9 a plot at level %i charges its own figure, never doubled', (level, rent) => {
    expect(rentOn(6, { built: { 6: level, 7: level, 9: level } })).toEqual([[0, 1, rent]])
  })

  it('MGR-R9 a built plot keeps its figure when the group is broken', () => {
    expect(rentOn(6, { built: { 6: 1 }, mortgaged: [7] })).toEqual([[0, 1, 3_000]])
  })

  it('MGR-R9 an empty plot stays doubled when the others are built on', () => {
    expect(rentOn(6, { owns: [6], built: { 7: 1, 9: 1 } })).toEqual([[0, 1, 1_400]])
  })
})
