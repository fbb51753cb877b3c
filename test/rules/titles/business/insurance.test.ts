import { describe, it } from 'vitest'
import { does, rolls, timesOut } from '../../../support/scenario.js'
import { drawsChance, game, landsOn } from './setup.js'

describe('landing on the Insurance Company', () => {
  it('BIZ-14 costs 1,000 and insures, with no question', () => {
    landsOn(10).expect({ cash: 99_000, insured: true }).expectAsked([1, 'turn'])
  })

  it('BIZ-R13 is an ordinary debt', () => {
    landsOn(10, { cash: 0, owns: [9] })
      .expectAsked([0, 'debt'])
      .expect({ insured: false })
      .when(timesOut())
      .expect({ cash: 500, insured: true })
    landsOn(10, { cash: 999 }).expect({ eliminated: true, insured: false })
  })

  it.each([10, 11])('BIZ-R13 or passing it does nothing to the insured, ending on cell %i', (cell) => {
    landsOn(cell, { insured: true, owns: [11] })
      .expect({ cash: 100_000, insured: true })
      .expectAsked([1, 'turn'])
  })

  it('BIZ-R13 gives a policy that outlasts the lap', () => {
    landsOn(0, { insured: true }).expect({ laps: 1, insured: true })
  })
})

describe('passing the Insurance Company', () => {
  const passesTo15 = (card, description = {}) =>
    game({ position: 9, top: [`chance.${card}`], ...description }).when(rolls(2, 4))

  it('BIZ-15 offers a policy for 1,000', () => {
    landsOn(11, { owns: [11] })
      .when(does('insure'))
      .expect({ cash: 99_000, insured: true })
  })

  it('BIZ-15 BIZ-R14 asks once, and silence declines', () => {
    landsOn(11, { owns: [11, 4, 14] })
      .when(timesOut())
      .expect({ cash: 100_000, insured: false })
      .with((state) => (state.players[1].position = 37))
      .when(rolls(1, 2), rolls(1, 2))
      .expect({ position: 14 })
      .expectAsked([1, 'turn'])
  })

  it('BIZ-R14 asks too late to cover a card of that turn', () => {
    passesTo15('pay-5000').expect({ cash: 95_000 }).expectAsked([0, 'insuranceOffer'])
  })

  it('BIZ-R14 needs 1,000 in cash at the end of the turn', () => {
    passesTo15('pay-5000', { cash: 5_999, dollars: 900 }).expectAsked([1, 'turn'])
    passesTo15('pay-5000', { cash: 6_000 }).expectAsked([0, 'insuranceOffer'])
    passesTo15('receive-10000', { cash: 0 }).expectAsked([0, 'insuranceOffer'])
  })

  it('BIZ-R14 offers nothing to a player who passed insured and then spent the policy', () => {
    passesTo15('pay-5000', { insured: true }).expect({ insured: false }).expectAsked([1, 'turn'])
  })

  it('BIZ-R14 BIZ-R16 counts on a card’s move too', () => {
    drawsChance('advance-to-20').when(does('decline')).expectAsked([0, 'insuranceOffer'])
  })

  it('BIZ-R14 does not count when the move starts there', () => {
    landsOn(13).expectAsked([1, 'turn'])
  })
})

describe('a policy', () => {
  const insured = { insured: true, built: { 1: 2 } }

  it.each([
    ...[5_000, 7_000, 10_000, 15_000].map((sum) => [`pay-${sum}`, []]),
    ['repairs-1000-3000', []],
    ['audit', [3]],
    ['disaster', []],
  ])('BIZ-16 BIZ-R15 is spent on cancelling all of %s', (card, dice) => {
    drawsChance(card, { ...insured, dice })
      .expect({ cash: 100_000, insured: false })
      .expectDeed(1, { level: 2 })
  })

  it('BIZ-17 does not cover a second loss', () => {
    drawsChance('pay-5000', {
      insured: true,
      top: ['chance.pay-5000', 'chance.pay-7000'],
      rivals: [{ owns: [4] }],
    })
      .when(rolls(1, 3), rolls(4, 6))
      .expect({ position: 35, cash: 93_000 })
  })

  it('BIZ-R15 is kept when the card would cost nothing', () => {
    drawsChance('audit', { insured: true, dice: [4] }).expect({ insured: true })
    drawsChance('repairs-1000-3000', { insured: true }).expect({ insured: true })
    drawsChance('disaster', { insured: true, built: { 1: 4 } }).expect({ insured: true })
  })

  it('BIZ-R15 covers no rent, tax, ticket, ban or rival’s card', () => {
    landsOn(9, { ...insured, rivals: [{ owns: [9] }] }).expect({ cash: 99_400, insured: true })
    landsOn(30, insured).expect({ cash: 99_100, insured: true })
    landsOn(23, insured).expect({ cash: 99_650, insured: true })
    drawsChance('building-ban', insured).expect({ measures: ['buildingBan'], insured: true })
    drawsChance('collect-2000', { rivals: [insured] }).expect({ cash: 98_000, insured: true }, 1)
  })
})
