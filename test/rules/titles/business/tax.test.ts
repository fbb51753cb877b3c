import { describe, expect, it } from 'vitest'
import { bids, does, passes, rolls } from '../../../support/scenario.js'
import { dollars, drawsChance, landsOn, paidFor } from './setup.js'

describe('the Tax Office', () => {
  // Patents for 7,800, branches for 10,000 and an enterprise for $3,000.
  const estate = { owns: [6], built: { 7: 2, 9: 4 }, dollars: 1_000 }

  it('BIZ-46 BIZ-47 BIZ-48 BIZ-R32 takes 10%: roubles for patents and branches, dollars for enterprises', () => {
    landsOn(30, estate).expect({ cash: 98_220, ...dollars(700) })
  })

  it('BIZ-49 takes roubles at five to the dollar from a player without dollars', () => {
    landsOn(30, { ...estate, dollars: 0 }).expect({ cash: 96_720 })
  })

  it('BIZ-R33 takes all the dollars of a player with too few, and the rest in roubles', () => {
    const played = landsOn(30, { ...estate, dollars: 120 })
    expect(paidFor(played, 'tax')).toEqual([
      [120, 'dollars'],
      [1_780 + 900, 'main'],
    ])
  })

  it('BIZ-50 does not tax mortgaged plots', () => {
    landsOn(30, { owns: [1], mortgaged: [39] }).expect({ cash: 99_900 })
  })

  it('BIZ-51 does not tax money, nor what rivals own', () => {
    landsOn(30, { dollars: 1_000, rivals: [estate] }).expectNoEvent({ type: 'paid' })
  })

  it('BIZ-52 BIZ-R22 takes nothing under an exemption, even beside half tax', () => {
    for (const measures of [['noTax'], ['halfTax', 'noTax']]) {
      landsOn(30, { ...estate, measures }).expectNoEvent({ type: 'paid' })
    }
  })

  it('BIZ-53 BIZ-R32 halves both parts after the half-tax card', () => {
    drawsChance('half-tax', { ...estate, rivals: [{ owns: [4] }] })
      .when(rolls(1, 3), rolls(2, 3))
      .expect({ position: 30, cash: 99_110, ...dollars(850) })
  })

  it('BIZ-R32 taxes the printed price of a patent that was bought cheaply', () => {
    landsOn(27, { rivals: [{ owns: [4] }] })
      .when(does('decline'), bids(0, 1), passes(1), rolls(1, 3), rolls(1, 2))
      .expect({ cash: 99_999 - 740 })
  })

  it('BIZ-R32 does not lower the tax for what is mortgaged to pay it', () => {
    landsOn(30, { cash: 0, owns: [39] })
      .when(does('mortgage', { cell: 39 }))
      .expect({ cash: 5_100 - 1_020 })
  })
})
