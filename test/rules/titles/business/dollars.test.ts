import { describe, expect, it } from 'vitest'
import { does, timesOut } from '../../../support/scenario.js'
import { dollars, drawsChance, game, landsOn } from './setup.js'

const buys = (amount) => does('buyDollars', { amount })
const sells = (amount) => does('sellDollars', { amount })

describe('the Currency Exchange', () => {
  it('BIZ-41 BIZ-42 BIZ-44 sells any number of dollars at five roubles', () => {
    landsOn(20)
      .when(buys(1_237))
      .expect({ cash: 93_815, ...dollars(1_237) })
  })

  it('BIZ-43 BIZ-44 buys any number back at the same rate', () => {
    landsOn(20, { dollars: 50 })
      .expectRefused(sells(51), 'AMOUNT_OUT_OF_RANGE')
      .when(sells(7))
      .expect({ cash: 100_035, ...dollars(43) })
  })

  it('BIZ-R3 deals in whole dollars, with no fee', () => {
    landsOn(20, { cash: 14 })
      .expectRefused(buys(3), 'AMOUNT_OUT_OF_RANGE')
      .expectRefused(buys(1.5), 'AMOUNT_OUT_OF_RANGE')
      .when(buys(2))
      .expect({ cash: 4, ...dollars(2) })
  })

  it('BIZ-R30 allows one conversion, or none', () => {
    landsOn(20).when(buys(1)).expectAsked([1, 'turn'])
    landsOn(20).when(timesOut()).expect({ cash: 100_000 }).expectAsked([1, 'turn'])
  })

  it('BIZ-R30 is closed to a player who passes it or starts a turn on it', () => {
    landsOn(21, { owns: [21], dollars: 50 }).expectAsked([1, 'turn'])
    expect(game({ position: 20, dollars: 50 }).kinds()).toEqual(['roll'])
  })

  it('does not ask a player who has nothing to change', () => {
    landsOn(20, { cash: 4 }).expectAsked([1, 'turn'])
  })
})

describe('away from the Exchange', () => {
  it('BIZ-41 dollars come from cards', () => {
    expect(drawsChance('dollars-4000').expect({ cash: 100_000 }).view().players[0].dollars).toBe(4_000)
  })

  it('BIZ-45 BIZ-R31 a debtor may sell any number, more than the debt needs', () => {
    drawsChance('pay-5000', { cash: 4_000, dollars: 3_000 })
      .when(sells(100))
      .expectAsked([0, 'debt'])
      .when(sells(2_900))
      .expect({ cash: 14_000, ...dollars(0) })
  })

  it('BIZ-R31 a payment that roubles cover is no chance to sell', () => {
    drawsChance('pay-5000', { cash: 5_000, dollars: 3_000 })
      .expect({ cash: 0, ...dollars(3_000) })
      .expectAsked([1, 'turn'])
  })
})
