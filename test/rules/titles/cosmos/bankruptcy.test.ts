import { describe, expect, it } from 'vitest'
import { cosmos } from '../../../../src/rules/titles/cosmos/index.js'
import { does, given, resigns, rolls, timesOut } from '../../../support/scenario.js'
import { borrower, drew, landed, landedOnBankPlanet } from './setup.js'

describe('bankruptcy', () => {
  it('COS-41 COS-R25 Pirates bankrupt a player who has no planets', () =>
    landed(14).expectEvents({ type: 'leftPenniless', seat: 0 }).expect({ hasBorrowed: true }))

  it('COS-R25 so does paying a debt with everything', () =>
    landed(8, { cash: 400, owns: [1] })
      .expectAsked([0, 'debt'])
      .when(timesOut())
      .expectEvents({ type: 'debtSettled' }, { type: 'leftPenniless' }))

  it('COS-R25 so does spending the last cash on insurance', () =>
    landed(2, { cash: 100 })
      .when(does('insure', { target: 'half' }))
      .expect({ hasBorrowed: true, policy: null }))

  it('COS-R25 a payment outside one’s turn is checked before the next payer’s', () =>
    drew('fortune.collect-50', { rivals: [{ cash: 50 }, {}] }).expectEvents(
      { from: 1 },
      { type: 'leftPenniless', seat: 1 },
      { from: 2, to: 0 },
    ))

  it('COS-R25 the landing that gives an extra turn is checked before that turn', () =>
    drew('astrologer.extra-turn', { cash: 0 }).expect({ hasBorrowed: true }).expectAsked([1, 'turn']))

  it('COS-R25 COS-R26 a debt beyond all planets ruins at once, and the creditor gets what there is', () => {
    const game = landed(22, { cash: 20, owns: [1], rivals: [{ owns: [22] }] })
      .expectNoEvent({ type: 'debtOpened' })
      .expect({ cash: 1_000 })
      .expect({ cash: 3_120 }, 1)
    expect(game.view().bankPlanets).toEqual([1])
  })

  it('COS-43 COS-48 COS-R27 C2 without loans the first bankruptcy eliminates, and the survivor wins', () => {
    const game = landed(22, { cash: 20, options: { loan: false }, rivals: [{ owns: [22] }] }).expectAsked()
    expect(game.state.result.reason).toBe('lastSurvivor')
    expect(game.places).toEqual([2, 1])
  })
})

describe('the loan', () => {
  it('COS-42 COS-44 COS-R4 COS-R28 a bankrupt gets exactly 1,000 on Start, which is no lap', () => {
    const game = landed(19, { cash: 200, laps: 3, policy: 'half', options: { passStartPays: true } })
      .expect({ cash: 1_000, position: 0, laps: 3, policy: null, eliminated: false })
      .expectAsked([1, 'turn'])
    expect(game.view().players[0].loan).toEqual({ owed: 1_200, lapsLeft: 2 })
  })

  it('COS-R28 the borrower’s turn ends, so the bank planet that ruined them is not offered', () =>
    landedOnBankPlanet(11, { cash: 100 }).expect({ cash: 1_000 }).expectAsked([1, 'turn']))

  it('COS-R28 a loan outside one’s turn lifts a missed turn, and the active turn goes on', () =>
    drew('fortune.collect-50', { rivals: [{ cash: 10, turnsToMiss: 1, position: 9 }, {}] })
      .expect({ cash: 2_560 })
      .expect({ cash: 1_000, position: 0 }, 1)
      .expectAsked([1, 'turn']))

  it('COS-R27 each player has a loan of their own', () =>
    landed(14, { rivals: [{ position: 13 }] })
      .when(rolls(1))
      .expect({ cash: 1_000, eliminated: false }, 1))

  it('COS-47 COS-R27 a second bankruptcy eliminates, even after repayment', () =>
    given(cosmos, { position: 27, cash: 1_210, ...borrower(2), rivals: [{ owns: [1] }] })
      .when(rolls(2))
      .expectEvents({ type: 'rescueLoanRepaid' }, { type: 'ruined' })
      .expect({ eliminated: true }))
})

describe('repayment', () => {
  const lapping = (lapsLeft, setup) =>
    given(cosmos, { position: 27, ...borrower(lapsLeft), ...setup }).when(rolls(2))

  it('COS-45 COS-R29 the first lap takes 1,200 if cash covers it', () =>
    lapping(2, { cash: 1_200, owns: [1] }).expect({ cash: 0, loan: null }))

  it('COS-R29 the first lap sells no planet, and takes no part payment', () =>
    lapping(2, { cash: 1_199, owns: [1] })
      .expect({ cash: 1_199, ...borrower(2) })
      .expectAsked([1, 'turn']))

  it('COS-R29 the first lap does not leave a player with nothing', () =>
    lapping(2, { cash: 1_200 }).expect({ cash: 1_200, ...borrower(2) }))

  it('COS-45 COS-R29 on the second lap it is a debt, settled before the cell acts', () =>
    lapping(1, { cash: 700, owns: [22] })
      .expectAsked([0, 'debt'])
      .when(timesOut())
      .expect({ cash: 200, loan: null })
      .expectAsked([0, 'purchase']))

  it('COS-46 a borrower who cannot repay on the second lap is out', () =>
    lapping(1, { cash: 499, owns: [22] })
      .expect({ eliminated: true })
      .expectNoEvent({ type: 'rescueLoanRepaid' }))

  it('COS-R29 it cannot be repaid between laps', () => {
    const game = given(cosmos, { owns: [1], ...borrower(2) })
    expect(game.kinds()).toEqual(['roll', 'sell', 'offer'])
    game.when(rolls(1)).expect({ cash: 3_000, ...borrower(2) })
  })
})

describe('resigning', () => {
  it('COS-R30 brings no loan, and the bank takes cash and planets', () => {
    const game = given(cosmos, { seats: 3, owns: [1, 22] })
      .when(resigns(0))
      .expectEvents({ from: 0, to: 'bank', amount: 2_500 })
      .expect({ eliminated: true, cash: 0, hasBorrowed: false })
    expect(game.view().bankPlanets).toEqual([1, 22])
  })

  it('COS-R30 pays an open debt first, and no more than the debt', () =>
    landed(22, { cash: 20, owns: [11, 23], rivals: [{ owns: [22] }, {}] })
      .when(resigns(0))
      .expect({ cash: 2_640 }, 1)
      .expect({ cash: 0 }))
})

describe('net worth', () => {
  it('COS-R31 is cash and printed prices, without insurance or the hoard', () => {
    const game = given(cosmos, { owns: [1, 22], policy: 'full' }).with((state) => (state.pots.amazons = 900))
    expect(game.netWorth()).toBe(3_800)
  })

  it('COS-R28 COS-R31 a borrower is scored as a survivor, 1,200 down', () => {
    const game = landed(14, { options: { circles: 1 }, rivals: [{ owns: [1] }, {}] }).when(
      resigns(2),
      rolls(1),
    )
    expect(game.netWorth()).toBe(-200)
    expect(game.places).toEqual([2, 1, 3])
  })

  it('COS-R26 COS-R31 the loan of a player who is out is written off', () => {
    const game = landed(14, borrower(2))
    expect(game.netWorth()).toBe(0)
    expect(game.view().players[0].loan).toBeNull()
  })
})
