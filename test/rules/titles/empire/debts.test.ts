import { describe, expect, it } from 'vitest'
import { resigns, rolls, timesOut } from '../../../support/scenario.js'
import { drew, inFlight, landedOn } from './given.js'

/** Seat 0, with no cash, has landed on a planet of seat 1 that has this many rockets. */
const owingFor = (cell, rockets, description) =>
  landedOn(cell, { seats: 3, cash: 0, rivals: [{ built: { [cell]: rockets } }], ...description })

const raised = ({ events }) =>
  events
    .filter(({ type }) => type === 'mortgaged' || type === 'buildingSold')
    .map(({ type, cell }) => `${type === 'mortgaged' ? 'mortgage' : 'sell'} ${cell}`)

describe('raising cash automatically', () => {
  it('EMP-R33 C9 takes loose objects, then bare systems, then one armed system after another', () => {
    const game = owingFor(27, 4, {
      cash: 100,
      owns: [19, 12, 25, 5, 7, 8],
      built: { 0: 1, 2: 2, 10: 1, 11: 1, 13: 1 },
    })
    expect(raised(game.when(timesOut()).expect({ eliminated: false, cash: 10 }))).toEqual([
      ...['mortgage 12', 'mortgage 25', 'mortgage 19', 'mortgage 5', 'mortgage 7', 'mortgage 8'],
      ...['sell 2', 'sell 0', 'sell 2', 'mortgage 0', 'mortgage 2', 'sell 10', 'sell 11', 'sell 13'],
    ])
  })

  it('EMP-R33 leaves the bare planet of an armed system until its rockets are gone', () => {
    const game = owingFor(11, 1, { built: { 0: 1 }, owns: [2, 35, 37] })
    expect(raised(game.when(timesOut()))).toEqual(['mortgage 35'])
  })

  it('EMP-R33 a system is complete even with a planet mortgaged', () => {
    const game = owingFor(11, 0, { owns: [2, 19], mortgaged: [0] })
    expect(raised(game.when(timesOut()))).toEqual(['mortgage 19'])
  })

  it('EMP-R33 mortgages no planet that has rockets, even in a broken system', () => {
    const game = owingFor(11, 2, { built: { 5: 1 }, owns: [7], cash: 10 })
    expect(raised(game.when(timesOut()))).toEqual(['mortgage 7', 'sell 5', 'mortgage 5'])
  })
})

describe('ruin', () => {
  it('EMP-R34 the Fund takes everything, and pays the creditor in full', () => {
    const game = owingFor(37, 4, { cash: 40, built: { 0: 1, 2: 1 }, mortgaged: [4] })
      .expect({ eliminated: true, cash: 0 })
      .expect({ cash: 3_300 }, 1)
      .expectDeed(0, { owner: null, level: 0 })
      .expectDeed(4, { owner: null, mortgaged: false })
    expect(game.view().stock).toEqual([{ piece: 'rocket', count: 36 }])
  })

  it('EMP-R34 it pays as well when the debtor resigns', () =>
    owingFor(11, 1, { owns: [4] })
      .expectAsked([0, 'debt'])
      .when(resigns(0))
      .expect({ cash: 2_060 }, 1))

  it('EMP-09 C2 a double onto ruinous freight gives no roll, and the last player left wins', () => {
    const game = inFlight({ position: 4, cash: 5, rivals: [{ owns: [8] }] }).when(rolls(2, 2))
    expect([game.expectAsked().state.result.reason, game.places]).toEqual(['lastSurvivor', [2, 1]])
  })

  it('C1 collecting from each passes over one who is out, sells for one and ruins another', () => {
    const game = inFlight({
      ...{ position: 14, top: ['x-factor.collect-20'] },
      rivals: [{}, { cash: 5, owns: [4] }, { cash: 5 }],
    })
      .when(resigns(1))
      .when(rolls(1, 2))
      .expect({ cash: 1_540 })
      .expect({ cash: 85, eliminated: false }, 2)
    expect(game.events.filter(({ type }) => type === 'eliminated')).toEqual([{ type: 'eliminated', seat: 3 }])
  })

  it('EMP-R31 a sleeper still pays', () =>
    drew('contact.collect-10', { rivals: [{ turnsToMiss: 3 }] }).expect({ cash: 2_990 }, 1))
})

it('EMP-R35 net worth counts cash, objects, half of mortgaged ones and rockets, and not the Coin', () => {
  const game = inFlight({
    cash: 7,
    built: { 0: 2, 2: 1 },
    mortgaged: [12],
    cards: ['contact.coin'],
    coinUses: 2,
  })
  expect(game.netWorth()).toBe(7 + 60 + 70 + 75 + 3 * 50)
})
