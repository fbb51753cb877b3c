import { describe, expect, it } from 'vitest'
import { does } from '../../../support/scenario.js'
import { dollars, drawsChance, landsOn, levels } from './setup.js'

describe('Chance', () => {
  it('BIZ-33 BIZ-34 BIZ-R17 C8 carries out the top card, with the bank’s money, and puts it at the bottom', () => {
    const { state } = drawsChance('receive-25000').expect({ cash: 125_000 }).expect({ cash: 100_000 }, 1)
    expect(state.decks.chance.indexOf('chance.receive-25000')).toBe(20)
  })

  it('BIZ-R17 takes a loss for the bank', () => {
    drawsChance('pay-7000').expectEvents({ type: 'paid', from: 0, to: 'bank', amount: 7_000 })
  })

  it('BIZ-R17 C1 collects from each opponent in play, and the drawer inherits from one who is ruined', () => {
    const rivals = [
      { cash: 0, eliminated: true },
      { cash: 1_000, owns: [9] },
      { cash: 300, owns: [1] },
    ]
    const played = drawsChance('collect-2000', { rivals })
      .expect({ cash: 102_300 })
      .expect({ cash: 500, eliminated: false }, 2)
      .expectDeed(1, { owner: 0, mortgaged: false })
    expect(played.events.filter(({ type }) => type === 'eliminated')).toEqual([
      { type: 'eliminated', seat: 3 },
    ])
  })

  it('BIZ-R16 advances to the Exchange round the ring, past Start', () => {
    drawsChance('advance-to-20').expect({ position: 20, laps: 1 }).expectAsked([0, 'currencyExchange'])
  })

  it('BIZ-R16 moves 3 forward to a Lottery, where the ticket is paid', () => {
    drawsChance('forward-3')
      .expect({ position: 28, cash: 99_600 })
      .expectEvents({ type: 'cardDrawn', deck: 'lottery' })
  })

  it('BIZ-R16 moves 3 back to a plot, which acts', () => {
    drawsChance('back-3').expect({ position: 22, laps: 0 }).expectAsked([0, 'purchase'])
  })

  it('BIZ-R18 counts in roubles over all plots, an enterprise as no branches', () => {
    const built = { 1: 4, 2: 3, 9: 1 }
    drawsChance('dividends-3000-5000', { built }).expect({ cash: 117_000, ...dollars(0) })
    drawsChance('repairs-1000-3000', { built }).expect({ cash: 93_000 })
  })

  it('BIZ-R18 does not count again when buildings are sold to pay', () => {
    drawsChance('repairs-1000-3000', { cash: 0, built: { 1: 3 } })
      .when(does('sellBuilding', { cell: 1 }), does('sellBuilding', { cell: 1 }))
      .expect({ cash: 1_000 })
  })

  it('BIZ-36 BIZ-R19 fines 15,000 for an odd roll in an audit, whatever the relief', () => {
    const fine = (face) =>
      100_000 - drawsChance('audit', { dice: [face], measures: ['noTax', 'halfTax'] }).state.players[0].cash
    expect([1, 2, 3, 4, 5, 6].map(fine)).toEqual([15_000, 0, 15_000, 0, 15_000, 0])
  })

  it('BIZ-R20 in a disaster takes one branch from the first plot that has one, without refund', () => {
    const played = drawsChance('disaster', { built: { 6: 4, 7: 2, 9: 3 }, rivals: [{ built: { 1: 1 } }] })
    expect(levels(played.expect({ cash: 100_000 }), [1, 6, 7, 9])).toEqual([1, 4, 1, 3])
  })
})

describe('a relief or the ban', () => {
  it('BIZ-R22 stacks with the others, while its card goes back at once', () => {
    const played = drawsChance('no-tax', { measures: ['halfTax', 'buildingBan'] })
    expect(played.view().players[0].measures).toEqual(['halfTax', 'buildingBan', 'noTax'])
    expect(played.state.decks.chance.at(-1)).toBe('chance.no-tax')
  })

  it('BIZ-R22 does not stack with itself', () => {
    drawsChance('half-tax', { measures: ['halfTax'] }).expect({ measures: ['halfTax'] })
  })

  it('BIZ-52 BIZ-53 BIZ-R22 lasts until its own drawer completes a lap', () => {
    const measures = ['noTax', 'halfTax', 'buildingBan']
    landsOn(39, { measures }).expect({ measures })
    landsOn(0, { measures, rivals: [{ measures }] })
      .expect({ measures: [] })
      .expect({ measures }, 1)
    drawsChance('advance-to-20', { measures }).expect({ measures: [] })
  })
})
