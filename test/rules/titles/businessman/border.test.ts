import { describe, expect, it } from 'vitest'
import { does, rolls, timesOut } from '../../../support/scenario.js'
import { colours, crosses, game, idles, landed, leaves, NO_SHARES } from './moves.js'

const atBank = (cell, setting = {}) => landed(cell, setting).when(leaves)

describe('going abroad', () => {
  it('BMN-50 BMN-R22 through the Bank costs 25,000 and the four cheapest shares, colour order breaking ties', () => {
    atBank(25, { prices: colours(20, 8, 8, 3), shares: colours(2, 2, 2, 1) })
      .when(crosses(52))
      .expect({ position: 52, shares: colours(2, 0, 1, 0), cash: 252_000 })
  })

  it('BMN-R22 the Bank needs four shares', () => {
    atBank(25, { shares: colours(3, 0, 0, 0) }).expectAsked([1, 'turn'])
  })

  it('BMN-R21 the fee must be in hand before shares are sold', () => {
    atBank(25, { cash: 24_999 }).expectAsked([1, 'turn'])
    atBank(25, { cash: 25_000 }).expectAsked([0, 'crossing'])
    landed(31, { cash: 9_999, shares: colours(8, 0, 0, 0), options: { customsShares: 'sold' } }).expectAsked([
      1,
      'turn',
    ])
  })

  it('BMN-R21 BMN-R3 the visit comes first, the far cell does not act, and the token moves on from it', () => {
    landed(25)
      .expectRefused(crosses(52), 'ACTION_NOT_LEGAL')
      .when(leaves, crosses(52))
      .expectAsked([1, 'turn'])
      .expect({ laps: 0 })
      .when(idles)
      .expectRefused(crosses(25), 'ACTION_NOT_LEGAL')
      .when(rolls(2, 4))
      .expect({ position: 42 })
  })

  it('BMN-R21 a crossing is by choice, and not for those who pass by', () => {
    landed(31).when(timesOut()).expect({ position: 31, cash: 250_000 })
    game({ position: 30 }).when(rolls(1, 2)).expectAsked([1, 'turn'])
  })

  it('BMN-51 BMN-R23 through Customs costs 10,000 and half of all shares, rounded down, the cheapest first', () => {
    landed(31, { shares: colours(5, 1, 2, 3), prices: { white: 4, yellow: 11 } })
      .when(crosses(41))
      .expect({ position: 41, shares: colours(5, 0, 1, 0), cash: 240_000 })
  })

  it('BMN-R23 four shares of four colours lose two, in colour order if their prices are level', () => {
    const game = landed(31, { shares: colours(1, 1, 1, 1) })
    expect(game.warning('cross')).toMatch(/give up shares worth 20,000/)
    game.when(crosses(41)).expect({ shares: colours(0, 0, 1, 1) })
  })

  it('BMN-R23 with `customsShares: sold`, those shares are paid for', () => {
    landed(31, { shares: colours(5, 1, 2, 3), prices: { white: 4 }, options: { customsShares: 'sold' } })
      .when(crosses(41))
      .expect({ shares: colours(3, 1, 2, 0), cash: 272_000 })
  })

  it('BMN-R23 under rules version 1, Customs took half of each colour', () => {
    landed(31, { shares: colours(5, 1, 2, 3) })
      .with((state) => (state.replayedVersion = 1))
      .when(crosses(41))
      .expect({ shares: colours(3, 1, 1, 2), cash: 240_000 })
  })

  it('BMN-R23 a player with no shares pays only the fee', () => {
    landed(31, { shares: NO_SHARES }).when(crosses(41)).expect({ cash: 240_000 })
  })
})

describe('coming back', () => {
  it('BMN-52 BMN-R22 BMN-R15 through the Bank costs 25,000 and a share of each colour, limit or not', () => {
    atBank(52, { prices: colours(1, 2, 3, 4), shares: colours(4, 0, 0, 0) })
      .when(crosses(25))
      .expect({ position: 25, shares: colours(5, 1, 1, 1), cash: 215_000 })
  })

  it.each([
    [colours(25, 0, 0, 0), colours(0, 1, 2, 1)],
    [colours(25, 25, 0, 0), colours(0, 0, 2, 2)],
    [colours(25, 0, 24, 0), colours(0, 2, 1, 1)],
    [colours(25, 25, 24, 0), colours(0, 0, 1, 3)],
  ])('BMN-R22 colours that the bank lacks are made up in rounds, cheapest first (%#)', (taken, shares) => {
    atBank(52, { prices: { turquoise: 5 }, shares: NO_SHARES, rivals: [{ shares: taken }] })
      .when(crosses(25))
      .expect({ shares })
  })

  it('BMN-R22 the return needs four shares in the bank, and cash for them and the fee', () => {
    atBank(52, { rivals: [{ shares: colours(24, 24, 24, 21) }] }).expectTargets('cross', [56])
    atBank(52, { cash: 64_999 }).expectTargets('cross', [56])
    atBank(52, { cash: 65_000 }).expectTargets('cross', [25, 56])
  })

  it.each([40, 41])('BMN-53 BMN-R24 Customs on %i takes 5,000 for each firm and the Supermarket', (cell) => {
    landed(cell, { owns: [1, 42, 47], mortgaged: [53], rivals: [{ owns: [43] }] })
      .when(crosses(31))
      .expect({ position: 31, cash: 235_000, shares: colours(1, 1, 1, 1) })
  })

  it('BMN-R24 with no acquisitions the return is free', () => {
    landed(40, { cash: 0 }).when(crosses(31)).expect({ position: 31 })
  })

  it('BMN-54 BMN-R26 the motorway is entered for free, and travelled with two dice', () => {
    atBank(52).when(crosses(56), idles, rolls(1, 2)).expect({ position: 59, cash: 250_000 })
  })

  it('BMN-R25 nobody has to come back', () => {
    atBank(52).when(does('decline')).expect({ position: 52 }).expectAsked([1, 'turn'])
  })
})
