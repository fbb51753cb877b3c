import { describe, expect, it } from 'vitest'
import { does, resigns, rolls, timesOut } from '../../../support/scenario.js'
import { dollars, drawsChance, game, landsOn, stock } from './setup.js'

/** Seat 0 owes seat 1 a rent of 63,200, and lacks this much of it. */
const owesRent = (shortfall, description = {}) =>
  landsOn(39, { seats: 3, cash: 63_200 - shortfall, rivals: [{ built: { 39: 4 } }], ...description })

describe('a debtor', () => {
  it('BIZ-54 may sell buildings, mortgage patents and sell dollars', () => {
    owesRent(3_000, { owns: [2], built: { 1: 1 }, dollars: 60 })
      .when(
        does('sellBuilding', { cell: 1 }),
        does('mortgage', { cell: 2 }),
        does('sellDollars', { amount: 60 }),
      )
      .expect({ cash: 0, eliminated: false })
      .expect({ cash: 163_200 }, 1)
  })

  describe('who leaves it to the bank', () => {
    // Raises 500, then 2,900 and 3,700, then 2,000 and 2,500, then 4,000 and 7,500, then 6,000 by mortgages.
    const estate = { dollars: 100, owns: [2, 7, 21, 27], built: { 1: 4, 4: 1, 6: 4, 9: 1 } }
    const raised = ({ events }) =>
      events.flatMap(({ type, cell, reason, currency, amount }) => {
        if (type === 'mortgaged' || type === 'buildingSold') return `${type} ${cell}`
        return reason === 'currencyExchange' && currency === 'dollars' ? `$${amount}` : []
      })

    it('BIZ-R34 loses dollars, stray plots, branches, enterprises and then the rest, cheapest first', () => {
      expect(raised(owesRent(29_100, estate).when(timesOut()).expect({ cash: 0 }))).toEqual([
        ...['$100', 'mortgaged 21', 'mortgaged 27', 'buildingSold 4', 'buildingSold 9'],
        ...['buildingSold 1', '$800', 'buildingSold 6', '$1500'],
        ...[1, 2, 4, 6, 7, 9].map((cell) => `mortgaged ${cell}`),
      ])
    })

    it('BIZ-R34 converts only the dollars that cover the shortfall, rounded up', () => {
      owesRent(11, estate)
        .when(timesOut())
        .expect({ cash: 4, ...dollars(97) })
    })

    it('BIZ-R34 C9 survives on one enterprise, and keeps the change in dollars', () => {
      owesRent(11_600 + 1_001, estate)
        .when(timesOut())
        .expect({ cash: 4, ...dollars(599), eliminated: false })
        .expectDeed(6, { level: 4 })
    })

    it('BIZ-59 is bankrupt at once if everything falls a rouble short', () => {
      owesRent(29_101, estate).expect({ eliminated: true }).expectAsked([1, 'turn'])
    })
  })
})

describe('a bankrupt’s estate', () => {
  const estate = {
    cash: 700,
    dollars: 30,
    built: { 1: 4, 2: 2 },
    mortgaged: [4],
    insured: true,
    measures: ['noTax'],
  }
  const nothing = { cash: 0, ...dollars(0), insured: false, measures: [], eliminated: true }

  it('BIZ-60 BIZ-61 BIZ-R35 goes to a creditor player as it stands, once the buildings are sold, and no more', () => {
    owesRent(0, estate)
      .expect(nothing)
      .expect({ cash: 104_700, ...dollars(830), insured: false, measures: [] }, 1)
      .expectDeed(1, { owner: 1, level: 0, mortgaged: false })
      .expectDeed(2, { owner: 1, level: 0, mortgaged: false })
      .expectDeed(4, { owner: 1, mortgaged: true })
  })

  it('BIZ-62 BIZ-R36 goes to the bank for a debt to the bank, and is free again with no auction', () => {
    const played = drawsChance('pay-15000', { ...estate, insured: false, seats: 3 })
      .expect(nothing)
      .expect({ cash: 100_000 }, 1)
      .expectAsked([1, 'turn'])
    for (const cell of [1, 2, 4]) played.expectDeed(cell, { owner: null, level: 0, mortgaged: false })
    expect(stock(played)).toEqual([18, 12])
  })

  it('BIZ-R37 on resigning goes to the player who is owed', () => {
    owesRent(100, { owns: [9] })
      .when(resigns(0))
      .expectDeed(9, { owner: 1 })
      .expect({ cash: 163_100 }, 1)
  })

  it('BIZ-R37 on resigning goes to the bank if no player is owed', () => {
    game({ ...estate, seats: 3 })
      .when(resigns(0))
      .expect(nothing)
      .expectDeed(1, { owner: null })
    owesRent(100, { owns: [9], seats: 4 })
      .when(resigns(1), resigns(0))
      .expectDeed(9, { owner: null })
  })
})

describe('the end', () => {
  /** A one-round game in which both players step onto Start. */
  const timed = (first, second) =>
    landsOn(0, { ...first, options: { circles: 1 }, rivals: [{ ...second, position: 37 }] }).when(rolls(1, 2))

  it('BIZ-63 C2 comes when one player is left, even after a double', () => {
    const played = game({ position: 35, cash: 0, rivals: [{ owns: [39] }] })
      .when(rolls(2, 2))
      .expectAsked()
    expect([played.state.result.reason, played.places]).toEqual(['lastSurvivor', [2, 1]])
  })

  it('BIZ-64 of a timed game ranks by property, not by cash', () => {
    expect(timed({ cash: 5_000 }, { cash: 0, owns: [39] }).places).toEqual([2, 1])
  })

  it('BIZ-65 of a timed game counts a dollar as five roubles', () => {
    const places = [499, 500, 501].map((cash) => timed({ cash }, { cash: 0, dollars: 100 }).places)
    expect(places).toEqual([
      [2, 1],
      [1, 1],
      [1, 2],
    ])
  })

  it('BIZ-R39 values money, patents and buildings, but no policy or relief', () => {
    const played = game({
      cash: 7,
      dollars: 10,
      built: { 1: 4, 2: 2 },
      mortgaged: [9],
      insured: true,
      measures: ['noTax'],
    })
    expect(played.netWorth()).toBe(7 + 50 + (1_000 + 8_000) + (1_400 + 8_000) + 1_500)
  })

  it('BIZ-R39 breaks a tie by roubles and dollars together', () => {
    expect(timed({ cash: 500, owns: [1] }, { cash: 0, dollars: 300 }).places).toEqual([2, 1])
  })
})
