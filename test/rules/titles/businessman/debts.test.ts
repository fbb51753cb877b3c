import { describe, expect, it } from 'vitest'
import { does, resigns, timesOut } from '../../../support/scenario.js'
import { colours, drew, game, idles, landed, NO_SHARES, sellsShares } from './moves.js'

const FINE = 23
const broke = { cash: 0, shares: NO_SHARES }

/** What was sold to raise cash, in order. */
const salesIn = ({ events }) =>
  events.flatMap(({ type, cell, colour, count }) => {
    if (type === 'sharesHandedIn') return [`${count} ${colour}`]
    return type === 'mortgaged' || type === 'buildingSold' ? [`${type} ${cell}`] : []
  })

describe('raising cash', () => {
  it('BMN-79 BMN-80 BMN-81 a debtor sells buildings, mortgages and sells shares until the debt is covered', () => {
    landed(FINE, { cash: 0, prices: { red: 21 }, built: { 1: 1 }, owns: [3, 5, 8] })
      .when(does('sellBuilding', { cell: 1 }), does('mortgage', { cell: 8 }))
      .expect({ cash: 10_000 })
      .when(sellsShares('red', 1))
      .expect({ cash: 1_000 })
      .expectAsked([1, 'turn'])
  })

  it('BMN-R40 the dearest shares go first, and no more than are needed', () => {
    const settled = landed(FINE, {
      cash: 0,
      prices: colours(3, 6, 6, 13),
      shares: colours(5, 1, 5, 1),
      owns: [8],
    })
    expect(salesIn(settled.when(timesOut()))).toEqual(['1 white', '1 red', '2 turquoise'])
  })

  it('BMN-R40 C9 then lone holdings, then buildings by their price, then the other plots', () => {
    const settled = landed(5, {
      cash: 0,
      shares: colours(1, 0, 0, 0),
      built: { 16: 1, 37: 1, 38: 1 },
      owns: [18, 19, 39, 43, 29, 21],
      rivals: [{ built: { 5: 2 } }],
    })
      .when(timesOut())
      .expect({ eliminated: false, cash: 2_500 })
    expect(salesIn(settled)).toEqual([
      ...['1 yellow', 'mortgaged 21', 'mortgaged 29', 'mortgaged 43'],
      ...['buildingSold 37', 'buildingSold 38', 'buildingSold 16'],
      ...['mortgaged 39', 'mortgaged 38', 'mortgaged 37'],
    ])
  })

  it('C1 collecting from each skips who is out, raises cash for one and ruins another', () => {
    const rivals = [{ ...broke, eliminated: true }, { cash: 0 }, { ...broke, cash: 3_000 }]
    const collected = drew('surprise.collect-15000', { rivals })
      .expect({ cash: 280_000 })
      .expect({ cash: 5_000, shares: colours(0, 0, 1, 1) }, 2)
    expect(collected.events.filter(({ type }) => type === 'eliminated')).toEqual([
      { type: 'eliminated', seat: 3 },
    ])
  })
})

describe('bankruptcy', () => {
  const ruinous = { seats: 3, rivals: [{ owns: [55] }] }

  it('BMN-82 comes only if everything together falls short', () => {
    const estate = { shares: colours(1, 0, 0, 0), built: { 37: 1 }, owns: [38, 39] }
    landed(FINE, { ...estate, cash: 7_000 }).expectAsked([0, 'debt'])
    landed(FINE, { ...estate, cash: 6_999 }).expect({ eliminated: true })
  })

  it('BMN-83 BMN-84 BMN-R41 the bank pays the creditor, who gets nothing else, and takes the estate', () => {
    const ruined = landed(55, { ...ruinous, cash: 9_000, built: { 1: 1 }, owns: [3, 5], mortgaged: [42] })
      .expect({ eliminated: true, cash: 0, shares: NO_SHARES })
      .expect({ cash: 600_000, shares: colours(1, 1, 1, 1) }, 1)
      .expectDeed(1, { owner: null, level: 0 })
      .expectDeed(42, { owner: null, mortgaged: false })
    expect(ruined.view().market[0].inBank).toBe(23)
  })

  it('BMN-R41 C8 exchange cards go under their decks', () => {
    const { hand } = game(ruinous).state.players[0]
    const { big, small } = landed(55, ruinous).expect({ hand: [] }).state.decks
    expect([...big.slice(-3), ...small.slice(-4)]).toEqual(hand)
  })

  it('BMN-R41 a debtor who resigns leaves the creditor what was owed to them', () => {
    landed(47, { seats: 3, cash: 0, rivals: [{ owns: [47] }] })
      .when(resigns(0))
      .expect({ cash: 265_000 }, 1)
  })
})

describe('the end', () => {
  it('BMN-85 C2 the last player left wins, even when the ruinous roll was 3:3', () => {
    const over = game({ position: 49, rivals: [{ owns: [55] }] }).when(does('roll', { dice: [3, 3] }))
    expect(over.expectAsked().state.result.reason).toBe('lastSurvivor')
    expect(over.places).toEqual([2, 1])
  })

  it('BMN-86 BMN-87 a timed game goes to the most capital, with shares at the current price', () => {
    const placesAt = (red) =>
      game({
        options: { circles: 1 },
        prices: { red },
        rivals: [{ cash: 200_000, shares: colours(1, 5, 1, 1) }],
      }).when(idles, idles).places
    expect(placesAt(12)).toEqual([1, 2])
    expect(placesAt(13)).toEqual([2, 1])
  })

  it('BMN-R42 net worth counts cash, shares, holdings, half of mortgaged ones, and each level built', () => {
    const rich = game({
      cash: 100,
      prices: { red: 25 },
      built: { 1: 2, 3: 1, 5: 1 },
      owns: [47],
      mortgaged: [42],
    })
    expect(rich.netWorth()).toBe(100 + 55_000 + 39_000 + 50_000 + 27_500 + 40_000)
  })
})
