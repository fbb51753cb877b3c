import { describe, expect, it } from 'vitest'
import { MAX_SPINS } from '../../../../src/rules/titles/businessman/roulette/wheel.js'
import { wheelOf } from '../../../../src/rules/titles/businessman/state.js'
import { does, timesOut } from '../../../support/scenario.js'
import { declines, entersAt, landed, leaves, NO_SHARES, spins } from './moves.js'

/** Eleven sectors on: a spin that stops where it began. */
const FULL_TURN = [5, 6]

describe('a play of roulette', () => {
  it('BMN-67 BMN-R30 is optional, and begins at one of three Entries', () => {
    landed(51)
      .expectTargets('enterRoulette', ['sector-0', 'sector-1', 'sector-2'])
      .when(timesOut())
      .expectNoEvent({ type: 'paid' })
      .expectAsked([1, 'turn'])
  })

  it('BMN-68 BMN-69 BMN-R30 counts two dice on and settles that sector, with no stake and no move', () => {
    const playing = landed(51)
      .when(entersAt(1, 1, 2))
      .expect({ cash: 280_000, position: 51 })
    expect(playing.view().roulette).toEqual({ sector: 4, spinsLeft: 99 })
    playing.when(spins(6, 6)).expect({ cash: 279_000 })
  })

  it('BMN-70 BMN-R30 spins on by itself until an Exit, and an Entry that is reached counts', () => {
    const playing = landed(51)
      .when(entersAt(2, 2, 3, 1, 2, 1, 1, 1, 4))
      .expectEvents(
        { sector: 7, amount: -20_000 },
        { sector: 10 },
        { sector: 1, amount: 15_000 },
        { sector: 6 },
      )
      .expect({ cash: 330_000 })
    expect(playing.kinds()).toEqual(['leave', 'spin'])
  })

  it('BMN-R32 BMN-R43 is left at an Exit by default, and cannot be entered again', () => {
    landed(51)
      .when(entersAt(1, 1, 2), timesOut())
      .expectAsked([1, 'turn'])
  })

  it('BMN-71 BMN-72 BMN-R33 ends on the arrow, which pays 200,000', () => {
    landed(51)
      .when(entersAt(0, 4, 4))
      .expect({ cash: 450_000, position: 51 })
      .expectAsked([1, 'turn'])
  })

  it('BMN-R33 with `bankArrow: pay`, the arrow costs 200,000', () => {
    landed(51, { options: { bankArrow: 'pay' } })
      .when(entersAt(0, 4, 4))
      .expect({ cash: 50_000, position: 51 })
      .expectAsked([1, 'turn'])
  })

  it('BMN-66 BMN-R32 goes on abroad for up to 100 spins', () => {
    landed(51)
      .when(entersAt(1, 1, 2), ...Array(98).fill(spins(...FULL_TURN)))
      .expectAsked([0, 'rouletteExit'])
      .when(spins(...FULL_TURN))
      .expectAsked([1, 'turn'])
  })

  it('BMN-R2 gives no visit for a spin of 3:3', () => {
    landed(51)
      .when(entersAt(0, 3, 3), leaves)
      .expectAsked([1, 'turn'])
  })

  it('BMN-R34 waits for a debt, and goes on once it is paid', () => {
    landed(51, { cash: 0 })
      .when(entersAt(0, 3, 4))
      .expectAsked([0, 'debt'])
      .when(timesOut(0, [4, 4]))
      .expect({ cash: 30_000 })
      .expectAsked([0, 'rouletteExit'])
  })

  it('BMN-R34 can ruin, and then stops', () => {
    const after = landed(51, { seats: 3, cash: 0, shares: NO_SHARES })
      .when(entersAt(0, 3, 4))
      .expect({ eliminated: true })
      .expectAsked([1, 'turn'])
    expect(after.view().roulette).toBeNull()
  })
})

describe('the Hotel', () => {
  it('BMN-64 BMN-65 BMN-R31 ends a play after three spins wherever it stands, and then offers one visit', () => {
    landed(30)
      .when(entersAt(1, ...FULL_TURN, ...FULL_TURN, ...FULL_TURN))
      .expect({ cash: 295_000 })
      .expectAsked([0, 'exchange'])
      .when(leaves)
      .expectAsked([1, 'turn'])
  })

  it('BMN-28 BMN-65 BMN-R31 lets the visit come first', () => {
    landed(30)
      .when(does('visitExchange'))
      .expectAsked([0, 'exchange'])
      .when(leaves, entersAt(1, 1, 2), spins(...FULL_TURN), spins(...FULL_TURN))
      .expectAsked([1, 'turn'])
  })

  it('BMN-R31 charges nothing', () => {
    landed(30).when(declines).expect({ cash: 250_000 }).expectAsked([1, 'turn'])
  })
})

/** What a play is worth from each Entry to a player who leaves at the best moment, by backward induction. */
function worthByEntry(bankArrow, mostSpins) {
  const wheel = wheelOf({ bankArrow })
  const faces = [1, 2, 3, 4, 5, 6]
  const totals = faces.flatMap((first) => faces.map((second) => first + second))
  let ofSpinning = wheel.map(() => 0)
  for (let spin = 0; spin < mostSpins; spin++) {
    const ofStopping = wheel.map(({ amount, mark }, sector) => {
      if (mark === 'arrow') return amount
      return amount + (mark === 'exit' ? Math.max(0, ofSpinning[sector]) : ofSpinning[sector])
    })
    ofSpinning = wheel.map(
      (_, from) => totals.reduce((sum, total) => sum + ofStopping[(from + total) % wheel.length], 0) / 36,
    )
  }
  return ofSpinning.filter((_, sector) => wheel[sector].mark === 'entry').map(Math.round)
}

describe('the wheel', () => {
  it.each([
    ['win', 'hotel', 1, 65_761],
    ['pay', 'hotel', 0, -37_995],
    ['pay', 'abroad', 0, -41_786],
  ])(
    'with `bankArrow: %s`, a play (%s) is best from Entry %i, and worth %i',
    (arrow, where, entry, worth) => {
      const worths = worthByEntry(arrow, MAX_SPINS[where])
      expect([worths[entry], Math.max(...worths)]).toEqual([worth, worth])
    },
  )

  it('with `bankArrow: win`, a play abroad is worth about 217,000', () => {
    const worths = worthByEntry('win', MAX_SPINS.abroad)
    expect(Math.round(Math.max(...worths) / 1_000)).toBe(217)
  })
})
