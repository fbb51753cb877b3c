import { describe, expect, it } from 'vitest'
import { businessman } from '../../../../src/rules/titles/businessman/index.js'
import { does, rolls, timesOut } from '../../../support/scenario.js'
import { builds, chooses, colours, crosses, declines, game, idles, landed, leaves } from './moves.js'

describe('setting up and moving', () => {
  it('BMN-01 BMN-02 BMN-03 two to six players start with 250,000 and a share of each colour', () => {
    expect(businessman.seats).toEqual({ min: 2, max: 6 })
    const six = game({ seats: 6 })
    for (const seat of [0, 5]) six.expect({ cash: 250_000, position: 0, shares: colours(1, 1, 1, 1) }, seat)
  })

  it('BMN-04 a token moves by two dice', () => {
    game().when(rolls(2, 6)).expect({ position: 8 })
  })

  it('BMN-05 BMN-R3 stopping on Start pays once, and is a lap', () => {
    landed(0).expect({ position: 0, cash: 270_000, laps: 1 })
  })

  it('BMN-06 BMN-R3 passing Start pays before the cell acts', () => {
    game({ position: 39, cash: 0, rivals: [{ built: { 3: 1 } }] })
      .when(rolls(1, 3))
      .expect({ cash: 20_000, laps: 1 })
      .expectEvents({ reason: 'start' }, { type: 'debtOpened' })
  })

  it('BMN-R3 BMN-R25 a circuit abroad stays abroad, and pays nothing', () => {
    game({ position: 54, owns: [43] })
      .when(rolls(1, 4))
      .expect({ position: 43, cash: 250_000, laps: 0 })
  })

  it('BMN-R1 C2 dealings come before the roll, and the turn ends by itself, even after a double', () => {
    game({ owns: [1, 3, 5] })
      .when(builds(1))
      .expectAsked([0, 'turn'])
      .when(rolls(1, 1))
      .expectAsked([1, 'turn'])
  })

  it('BMN-31 BMN-R2 3:3 gives a free visit once the cell is resolved', () => {
    game()
      .when(rolls(3, 3))
      .expectAsked([0, 'purchase'])
      .when(declines)
      .expectAsked([0, 'exchange'])
      .when(leaves)
      .expect({ cash: 250_000 })
      .expectAsked([1, 'turn'])
  })

  it('BMN-R2 a six that is not 3:3 gives none', () => {
    game().when(rolls(2, 4), declines).expectAsked([1, 'turn'])
  })

  it('BMN-R2 the visit for 3:3 is on top of the cell’s own, and follows a crossing', () => {
    game({ position: 46 })
      .when(rolls(3, 3), leaves, crosses(56))
      .expect({ position: 56 })
      .expectAsked([0, 'exchange'])
  })
})

describe('money cells', () => {
  it.each([
    ['BMN-17 BMN-R4 Win pays 40,000', 2, 290_000],
    ['BMN-18 BMN-R4 Profit pays 50,000', 33, 300_000],
    ['BMN-19 BMN-R4 Fine costs 30,000', 23, 220_000],
  ])('%s', (_name, cell, cash) => {
    landed(cell).expect({ cash })
  })

  it('BMN-20 BMN-R5 BMN-R15 Gift is three shares of one colour, whatever the player already holds', () => {
    landed(12, { shares: colours(1, 4, 1, 1) })
      .when(chooses('red'))
      .expect({ shares: colours(1, 7, 1, 1), cash: 250_000 })
      .expectAsked([1, 'turn'])
  })

  it('BMN-R4 BMN-R5 cell 50 gives 20,000 and five shares, and no visit', () => {
    landed(50)
      .when(chooses('white'))
      .expect({ shares: colours(1, 1, 1, 6), cash: 270_000 })
      .expectAsked([1, 'turn'])
  })

  it('BMN-R5 BMN-R43 the bank gives what it has, by default of the first colour that it has', () => {
    landed(12, { rivals: [{ shares: colours(24, 22, 0, 0) }] })
      .expectTargets('chooseColour', ['red', 'turquoise', 'white'])
      .when(timesOut())
      .expect({ shares: colours(1, 3, 1, 1) })
  })

  it('BMN-R5 with one colour left in the bank, nobody is asked', () => {
    landed(12, { rivals: [{ shares: colours(24, 24, 0, 24) }] })
      .expect({ shares: colours(1, 1, 4, 1) })
      .expectAsked([1, 'turn'])
  })
})

describe('the motorway', () => {
  it('BMN-30 BMN-55 BMN-R5 its third cell gives five shares, and then the exchange', () => {
    landed(58)
      .when(chooses('yellow'))
      .expect({ shares: colours(6, 1, 1, 1) })
      .expectAsked([0, 'exchange'])
  })

  it.each([60, 61])('BMN-56 BMN-57 BMN-58 BMN-R27 an accident on %i costs 30,000 and two turns', (cell) => {
    landed(cell)
      .expect({ cash: 220_000 })
      .when(idles)
      .expectAsked([1, 'turn'])
      .when(idles)
      .expectAsked([1, 'turn'])
      .when(idles)
      .expectAsked([0, 'turn'])
      .when(rolls(1, 2))
      .expectEvents({ type: 'moved', from: cell, to: cell + 3 })
  })

  it('BMN-R27 the clinic’s bill is an ordinary debt', () => {
    landed(60, { cash: 25_000 })
      .expectAsked([0, 'debt'])
      .when(timesOut())
      .expect({ cash: 5_000, turnsToMiss: 2 })
  })

  it('BMN-R27 a patient still answers offers and settles price changes', () => {
    const offer = { to: 1, give: { items: ['cell-1'], cash: 0 }, take: { items: [], cash: 1_000 } }
    game({ position: 8, owns: [1], rivals: [{ position: 60, turnsToMiss: 2 }] })
      .when(does('offer', { offer }), does('accept', { seat: 1 }))
      .when(rolls(1, 1), does('playCard', { target: 'big.yellow-halve' }))
      .expect({ cash: 244_000 }, 1)
  })

  it('BMN-59 BMN-R28 its eighth cell takes half the cash, rounded up, and nothing else', () => {
    landed(63, { cash: 1_001, owns: [1] })
      .expect({ cash: 500, shares: colours(1, 1, 1, 1) })
      .expectDeed(1, { owner: 0, mortgaged: false })
  })

  it('BMN-R26 every token stops at the Crossroads', () => {
    game({ position: 62 }).when(rolls(6, 5)).expect({ position: 65 }).expectAsked([0, 'crossroads'])
  })

  it('BMN-60 BMN-R29 the big ring costs 5,000 and no Customs duty, and its cell does not act', () => {
    landed(65, { owns: [42, 43] })
      .when(crosses(36))
      .expect({ position: 36, cash: 245_000 })
      .expectNoEvent({ type: 'cardDrawn' })
  })

  it('BMN-60 BMN-R29 BMN-R43 going back abroad is free, and the default; staying is not allowed', () => {
    landed(65)
      .expectRefused(declines, 'ACTION_NOT_LEGAL')
      .when(timesOut())
      .expect({ position: 45, cash: 250_000 })
      .expectAsked([1, 'turn'])
  })

  it('BMN-R29 a player without the duty goes back abroad unasked', () => {
    landed(65, { cash: 4_999 }).expect({ position: 45, cash: 4_999 }).expectAsked([1, 'turn'])
    landed(65, { cash: 5_000 }).expectTargets('cross', [36, 45])
  })
})
