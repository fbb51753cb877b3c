import { describe, expect, it } from 'vitest'
import { manager } from '../../../../src/rules/titles/manager/index.js'
import { does, given, resigns, rolls, timesOut } from '../../../support/scenario.js'
import { builds, landsOn, mortgages, payments, redeems, rests, stock } from './moves.js'

const FINE = 22
/** A rival whose cell 6 charges 25,000. */
const landlord = { built: { 6: 3, 7: 3, 9: 3 } }

describe('mortgages', () => {
  it('MGR-47 a mortgage brings half the price, once', () =>
    given(manager, { owns: [6] })
      .when(mortgages(6))
      .expect({ cash: 24_500 })
      .expectDeed(6, { owner: 0, mortgaged: true })
      .expectRefused(mortgages(6), 'ACTION_NOT_LEGAL'))

  it('MGR-48 MGR-R15 only an empty plot may be mortgaged, whatever stands on the rest of its group', () =>
    given(manager, { owns: [1], built: { 2: 1, 4: 1 } })
      .expectTargets('mortgage', [1])
      .when(mortgages(1))
      .expectDeed(2, { level: 1 })
      .expectTargets('build', []))

  it('MGR-49 redeeming costs the same half', () =>
    given(manager, { cash: 4_500, mortgaged: [6] })
      .when(redeems(6))
      .expect({ cash: 0 })
      .expectDeed(6, { mortgaged: false }))

  it('C5 a plot that is mortgaged, redeemed and mortgaged again still breaks its group', () =>
    given(manager, { owns: [6, 7, 9] })
      .when(mortgages(9), redeems(9), mortgages(9))
      .expectRefused(builds(6), 'ACTION_NOT_LEGAL')
      .expectRefused(builds(9), 'ACTION_NOT_LEGAL')
      .when(rests, landsOn(6))
      .expect({ cash: 19_300 }, 1))

  it.each([
    ['before a roll', [], ['roll', 'offer', 'build', 'redeem']],
    ['at a purchase', [landsOn(11)], ['buy', 'decline', 'redeem']],
    ['in debt', [landsOn(FINE)], ['settle']],
  ])(
    'MGR-R16 %s a player may mortgage and sell buildings, but never a plot to the bank',
    (_when, moves, others) => {
      const game = given(manager, { cash: 19_000, owns: [1, 2], built: { 4: 1 }, mortgaged: [6] }).when(
        ...moves,
      )
      expect(game.kinds().sort()).toEqual(['mortgage', 'sellBuilding', ...others].sort())
    },
  )

  it('MGR-R16 nobody mortgages in a rival’s turn', () =>
    given(manager, { rivals: [{ owns: [6] }] }).expectRefused(
      does('mortgage', { seat: 1, cell: 6 }),
      'NOTHING_TO_DECIDE',
    ))
})

describe('raising cash automatically', () => {
  /** What `settle` does about a shortfall, in order. */
  function raised(shortfall, estate) {
    const game = given(manager, { cash: 55_000 - shortfall, ...estate, rivals: [{ built: { 17: 3 } }] })
    return game
      .when(landsOn(17), does('settle'))
      .events.filter(({ type }) => type === 'mortgaged' || type === 'buildingSold')
      .map(({ type, cell }) => `${type === 'mortgaged' ? 'mortgage' : 'sell'} ${cell}`)
  }

  it('MGR-R26 loose plots go first, then empty plots of whole groups, each cheapest first', () => {
    expect(raised(39_000, { owns: [1, 2, 4, 6, 7, 9, 11, 39] })).toEqual(
      [11, 39, 1, 2, 4, 6, 7].map((cell) => `mortgage ${cell}`),
    )
  })

  it('MGR-R26 “cheapest” goes by price, not by place on the board', () => {
    expect(raised(1, { options: { edition: 'odessa' }, owns: [1, 2] })).toEqual(['mortgage 2'])
  })

  it('MGR-R26 then buildings from the highest level, cheapest first, and last the plots so emptied', () => {
    expect(raised(33_000, { owns: [1], built: { 2: 1, 4: 1, 11: 1, 12: 1, 14: 2 } })).toEqual([
      'mortgage 1',
      ...['sell 14', 'sell 2', 'sell 4', 'sell 11', 'sell 12', 'sell 14'],
      ...['mortgage 2', 'mortgage 4'],
    ])
  })

  it('C9 a debtor who can pay by selling buildings survives a timeout', () =>
    given(manager, { cash: 10_000, built: { 11: 1, 12: 1, 14: 1 } })
      .when(landsOn(FINE), timesOut())
      .expect({ eliminated: false, cash: 0 })
      .expectDeed(14, { level: 1 })
      .expectAsked([1, 'turn']))
})

describe('ruin', () => {
  it.each([
    [12_500, false],
    [12_499, true],
  ])('MGR-50 with %i and 7,500 to raise, a fine of 20,000 ruins: %s', (cash, eliminated) =>
    given(manager, { cash, built: { 1: 2 }, mortgaged: [39] })
      .when(landsOn(FINE))
      .expect({ eliminated }),
  )

  it.each([
    ['a ruined player', landsOn(6)],
    ['a player who resigns', resigns(0)],
  ])('MGR-51 MGR-R27 the estate of %s goes to the bank, with no auction', (_who, move) => {
    const game = given(manager, {
      cash: 1_000,
      built: { 1: 1 },
      mortgaged: [2],
      rivals: [landlord, {}],
    }).when(move)
    game.expectEvents({ type: 'paid', from: 0, to: 'bank', amount: 1_000 }).expectAsked([1, 'turn'])
    for (const cell of [1, 2]) game.expectDeed(cell, { owner: null, mortgaged: false, level: 0 })
    expect(stock(game).branch).toBe(26 - 9)
  })

  it('MGR-52 the bank pays the creditor in full', () => {
    const game = given(manager, { cash: 1_000, rivals: [landlord, {}] }).when(landsOn(6))
    expect(payments(game)).toEqual([
      [0, 'bank', 1_000],
      ['bank', 1, 25_000],
    ])
  })

  it('MGR-R27 the bank covers the open debt of a player who resigns', () =>
    given(manager, { owns: [39], rivals: [landlord, {}] })
      .when(landsOn(6), resigns(0))
      .expect({ cash: 45_000 }, 1)
      .expectAsked([1, 'turn']))

  it('C2 a double onto a ruinous rent gives no extra roll', () =>
    given(manager, { rivals: [landlord, {}] })
      .when(rolls(3, 3))
      .expectAsked([1, 'turn']))

  it('MGR-59 C2 the last player left wins', () => {
    const game = given(manager, { rivals: [landlord] })
      .when(rolls(3, 3))
      .expectAsked()
    expect(game.state.result.reason).toBe('lastSurvivor')
    expect(game.places).toEqual([2, 1])
  })
})
