import { describe, expect, it } from 'vitest'
import { does, offers, rolls } from '../../../support/scenario.js'
import { drew, inFlight, landedOn } from './given.js'

const builds = (cell) => does('build', { cell })
const sells = (cell) => does('sellBuilding', { cell })
const mortgages = (cell) => does('mortgage', { cell })
const redeems = (cell) => does('redeem', { cell })
const stockIn = (game) => game.view().stock[0].count

describe('buying and freight', () => {
  it.each([
    [5, 100],
    [14, 200],
    [12, 150],
  ])('EMP-10 free cell %i is sold for %i', (cell, price) =>
    landedOn(cell)
      .when(does('buy'))
      .expect({ cash: 3_000 - price })
      .expectDeed(cell, { owner: 0 }),
  )

  it.each([10, 50, 110, 220, 350].map((freight, rockets) => [rockets, freight]))(
    'EMP-15 EMP-R6 Voltaire in a whole system, with %i rockets, charges %i',
    (rockets, freight) =>
      landedOn(8, { rivals: [{ built: { 5: rockets, 7: rockets, 8: rockets } }] })
        .expect({ cash: 3_000 - freight })
        .expect({ cash: 3_000 + freight }, 1),
  )

  it.each([
    [[14], 20],
    [[14, 4], 50],
    [[14, 4, 23], 100],
    [[14, 4, 23, 33], 200],
  ])('EMP-16 bases %j charge %i', (owns, freight) =>
    landedOn(14, { rivals: [{ owns }] }).expect({ cash: 3_000 - freight }),
  )

  it('EMP-17 EMP-R8 a tower charges five times a fresh throw', () =>
    landedOn(12, { owns: [25], rivals: [{ owns: [12] }] }, 5, 6).expect({ cash: 2_945 }))

  it('EMP-18 two towers charge ten times', () =>
    landedOn(12, { rivals: [{ owns: [12, 25] }] }, 5, 6).expect({ cash: 2_890 }))

  it('EMP-R8 doubles, Acceleration and the Inertioid do not apply to that throw', () =>
    inFlight({ position: 0, inertioid: true, acceleratedMoves: 2, rivals: [{ owns: [12] }] })
      .when(rolls(1, 2, 1, 2, 4, 4))
      .expect({ cash: 2_960, acceleratedMoves: 1 })
      .expectAsked([1, 'turn']))

  it('EMP-R5 a sleeping owner is paid, and one’s own object is free', () => {
    landedOn(5, { rivals: [{ owns: [5], turnsToMiss: 3 }] }).expect({ cash: 3_010 }, 1)
    landedOn(12, { owns: [12] }).expectNoEvent({ type: 'paid' })
  })

  it('EMP-R7 a mortgaged object earns nothing, but counts among bases and towers', () => {
    landedOn(12, { rivals: [{ mortgaged: [12] }] }).expect({ cash: 3_000 })
    landedOn(14, { rivals: [{ owns: [14], mortgaged: [4] }] }).expect({ cash: 2_950 })
    landedOn(12, { rivals: [{ owns: [12], mortgaged: [25] }] }, 1, 2).expect({ cash: 2_970 })
  })
})

describe('rockets', () => {
  it('EMP-12 go only on the planets of a whole system', () =>
    inFlight({ owns: [0, 2, 5, 7, 4, 14, 23, 33, 12, 25] }).expectTargets('build', [0, 2]))

  it('EMP-14 EMP-R9 go on the emptiest planets, and come off the fullest', () =>
    inFlight({ built: { 10: 2, 11: 1, 13: 1 } })
      .expectTargets('build', [11, 13])
      .expectTargets('sellBuilding', [10])
      .when(builds(13))
      .expect({ cash: 2_900 })
      .expectDeed(13, { level: 2 }))

  it('EMP-13 EMP-46 EMP-R10 C4 go up to four in one turn, and sell for half', () => {
    const fourRounds = (act) => Array.from({ length: 4 }, () => [act(0), act(2)]).flat()
    const game = inFlight({ owns: [0, 2] }).when(...fourRounds(builds))
    game.expect({ cash: 2_600 }).expectDeed(0, { level: 4 }).expectRefused(builds(0), 'ACTION_NOT_LEGAL')
    expect(stockIn(game)).toBe(32)
    game.when(...fourRounds(sells)).expect({ cash: 2_800 })
    expect(stockIn(game)).toBe(40)
  })

  it('EMP-R9 C4 nobody buys while all 40 are out', () => {
    const fleet = Object.fromEntries([5, 7, 8, 10, 11, 13, 15, 16, 18].map((cell) => [cell, 4]))
    const game = inFlight({ built: { 0: 2, 2: 2 }, owns: [35, 37], rivals: [{ built: fleet }] })
    expect(stockIn(game)).toBe(0)
    game.expectTargets('build', []).when(sells(0)).expectTargets('build', [0, 35, 37])
    game.when(builds(35)).expectTargets('build', [])
  })

  it('EMP-R10 may be dealt in during a purchase, but only sold in debt', () => {
    const holdings = { built: { 0: 1, 2: 1 }, owns: [4], mortgaged: [12] }
    const buying = landedOn(13, holdings).when(builds(0)).expectAsked([0, 'purchase'])
    expect(buying.kinds().sort()).toEqual(['build', 'buy', 'decline', 'mortgage', 'redeem', 'sellBuilding'])
    const owing = drew('contact.pay-150', { ...holdings, cash: 100 })
    expect(owing.kinds()).toEqual(['settle', 'sellBuilding', 'mortgage'])
  })
})

describe('mortgages', () => {
  it('EMP-43 EMP-44 EMP-R11 give half the price, and cost 60% to lift', () =>
    inFlight({ owns: [2] })
      .when(mortgages(2))
      .expect({ cash: 3_035 })
      .when(redeems(2))
      .expect({ cash: 2_993 })
      .expectDeed(2, { mortgaged: false }))

  it('EMP-45 EMP-R11 need the planet itself to be free of rockets', () =>
    inFlight({ built: { 5: 1 }, owns: [7, 8] }).expectTargets('mortgage', [7, 8]))

  it('EMP-R7 C5 stop rockets going on the rest of the system', () =>
    inFlight({ owns: [0, 2] })
      .when(mortgages(0), redeems(0), mortgages(0))
      .expectRefused(builds(0), 'ACTION_NOT_LEGAL')
      .expectRefused(builds(2), 'ACTION_NOT_LEGAL'))
})

describe('Chronoclasm', () => {
  it('EMP-42 EMP-R32 frees everybody’s mortgaged objects, and takes no money', () =>
    landedOn(34, { mortgaged: [4], rivals: [{ mortgaged: [12], owns: [25] }] })
      .expectDeed(4, { owner: null, mortgaged: false })
      .expectDeed(12, { owner: null, mortgaged: false })
      .expectDeed(25, { owner: 1 })
      .expectNoEvent({ type: 'paid' })
      .expectAsked([1, 'turn']))

  it('EMP-R32 rockets on a broken system stay, earn and may be sold', () =>
    landedOn(34, { built: { 5: 1 }, owns: [7], mortgaged: [8], rivals: [{ position: 2 }] })
      .when(rolls(1, 2))
      .expect({ cash: 3_040 })
      .expectTargets('build', [])
      .expectTargets('sellBuilding', [5]))
})

describe('trades', () => {
  it('EMP-R12 take unmortgaged objects outside their owner’s armed systems, and not the Coin', () => {
    const game = inFlight({
      ...{ built: { 5: 1 }, owns: [7, 4], mortgaged: [12], cards: ['contact.coin'], coinUses: 2 },
      rivals: [{ owns: [8] }],
    })
    const tradable = game.legal('offer').offer.tradable()
    expect(tradable.map(({ item }) => item)).toEqual(['cell-4', 'cell-8'])
    game
      .when(offers(1, [4, { cash: 15 }], [8]), does('accept', { seat: 1 }))
      .expect({ cash: 2_985 })
      .expectDeed(4, { owner: 1 })
      .expectDeed(8, { owner: 0 })
  })

  it('C7 an offer lapses when its object is mortgaged', () =>
    inFlight({ owns: [4] })
      .when(offers(1, [4], [{ cash: 300 }]), mortgages(4))
      .expectRefused(does('accept', { seat: 1 }), 'NOTHING_TO_DECIDE')
      .expectDeed(4, { owner: 0 }))
})
