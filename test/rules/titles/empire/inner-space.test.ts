import { describe, expect, it } from 'vitest'
import { does, resigns, rolls, timesOut } from '../../../support/scenario.js'
import { inFlight, inZone } from './given.js'

const LOOP = { innerCircle: 'loop' }

describe('the small circle', () => {
  it.each([
    [1, 1, 40],
    [1, 2, 41],
    [1, 3, 38],
    [1, 4, 39],
    [4, 5, 39],
  ])('EMP-22 EMP-23 EMP-24 EMP-R17 with `loop`, %i and %i go round from Lem to %i', (a, b, position) =>
    inFlight({ position: 37, options: LOOP }).when(rolls(a, b)).expect({ position, laps: 0 }),
  )

  it.each([
    [1, 1, 40, 0],
    [1, 2, 41, 0],
    [1, 3, 38, 0],
    [1, 4, 0, 1],
    [4, 5, 4, 1],
  ])('EMP-R17 by default, %i and %i lead from Lem to %i', (a, b, position, laps) =>
    inFlight({ position: 37 }).when(rolls(a, b)).expect({ position, laps }),
  )

  it('EMP-R16 passing Lem does nothing', () =>
    inFlight({ position: 35 }).when(rolls(2, 3)).expect({ position: 2 }))

  it('EMP-R16 a card that stops on Lem leads to the small circle too', () =>
    inFlight({ position: 27, owns: [37], top: ['x-factor.forward-6'] })
      .when(rolls(2, 2), rolls(1, 2))
      .expect({ position: 41 }))

  it('EMP-25 from Mind Swap the way leads through the Spaceport to Homer', () =>
    inFlight({ position: 40 }).when(rolls(1, 2)).expect({ position: 0, cash: 3_200 }))

  it.each([
    [1, 1, 39, 3_000],
    [1, 2, 38, 3_000],
    [1, 3, 0, 3_200],
    [2, 4, 2, 3_200],
  ])('EMP-30 EMP-R18 from Antiworld, %i and %i lead backwards to %i', (a, b, position, cash) =>
    inFlight({ position: 41 }).when(rolls(a, b)).expect({ position, cash }),
  )
})

describe('subspace', () => {
  const fromNullTransition = (a, b, description = {}) =>
    inFlight({ position: 39, ...description }).when(rolls(a, b))

  it.each([
    [1, 4, 42, [29, 30, 35]],
    [2, 4, 43, [2, 7, 8]],
    [1, 2, 44, [10, 11, 15, 16]],
    [3, 5, 45, [20, 22, 26, 27]],
  ])('EMP-26 EMP-27 EMP-28 EMP-29 EMP-R19 %i and %i earn 20 a step and end in %i', (a, b, position, exits) =>
    fromNullTransition(a, b)
      .expect({ position, cash: 3_000 + 20 * (a + b) })
      .expectAsked([0, 'subspace'])
      .expectTargets('exit', exits),
  )

  it('EMP-R20 EMP-R3 the chosen planet acts, and the exit is no lap', () =>
    fromNullTransition(2, 4)
      .when(does('exit', { cell: 7 }))
      .expect({ position: 7, laps: 0, cash: 3_120 })
      .expectAsked([0, 'purchase']))

  it('EMP-R20 the safe default is the first exit, whatever it costs', () => {
    const game = fromNullTransition(1, 2, { owns: [15], rivals: [{ built: { 10: 1 }, mortgaged: [11] }] })
    expect(game.question().actions.map(({ cashDelta }) => cashDelta)).toEqual([-60, 0, 0, undefined])
    game.when(timesOut()).expect({ position: 10, cash: 3_000 })
  })

  it('EMP-R2 a double into Null Transition flies on through subspace, and a double there flies again', () =>
    inFlight({ position: 41, owns: [20] })
      .when(rolls(1, 1), rolls(2, 2), does('exit', { cell: 20 }))
      .expectAsked([0, 'turn']))
})

describe('Mind Swap', () => {
  const visit = (description) => inFlight({ position: 37, options: LOOP, ...description }).when(rolls(2, 4))

  it.each([0, 1])('EMP-31 EMP-R21 a visit after %i costs 150, whatever a rival’s count', (mindSwapVisits) =>
    visit({ mindSwapVisits, rivals: [{ mindSwapVisits: 2 }] })
      .expect({ cash: 2_850, mindSwapVisits: mindSwapVisits + 1 })
      .expect({ cash: 3_000, mindSwapVisits: 2 }, 1),
  )

  it('EMP-32 EMP-R21 EMP-R22 the third swaps cash and objects with the left neighbour, and nothing else', () => {
    const mine = { cards: ['contact.coin'], coinUses: 2, laps: 4 }
    const theirs = { position: 9, turnsToMiss: 2, mindSwapVisits: 1, acceleratedMoves: 1, inertioid: true }
    visit({
      ...{ ...mine, mindSwapVisits: 2, cash: 500, built: { 0: 2, 2: 1 } },
      rivals: [{ ...theirs, cash: 900, mortgaged: [4] }, { owns: [5] }],
    })
      .expect({ ...mine, position: 40, cash: 900, mindSwapVisits: 0, inertioid: false })
      .expect({ ...theirs, turnsToMiss: 1, cash: 350, cards: [], laps: 0 }, 1)
      .expectDeed(0, { owner: 1, level: 2 })
      .expectDeed(4, { owner: 0, mortgaged: true })
      .expectDeed(5, { owner: 2 })
  })

  it('EMP-32 the neighbour is the next player still in the game', () =>
    inFlight({ position: 37, options: LOOP, mindSwapVisits: 2, rivals: [{}, { cash: 70 }, {}] })
      .when(resigns(1), rolls(2, 4))
      .expect({ cash: 70 })
      .expect({ cash: 1_350 }, 2))

  it('EMP-R21 the swap waits until the 150 is settled', () =>
    visit({ mindSwapVisits: 2, cash: 100, owns: [4] })
      .expectAsked([0, 'debt'])
      .when(does('settle'))
      .expect({ cash: 3_000 })
      .expect({ cash: 50 }, 1)
      .expectDeed(4, { owner: 1, mortgaged: true }))

  it('EMP-R21 a player ruined by the 150 swaps nothing', () =>
    visit({ seats: 3, mindSwapVisits: 2, cash: 100 }).expect({ eliminated: true }).expect({ cash: 2_000 }, 1))
})

describe('cards on the Spaceport', () => {
  it('EMP-35 EMP-R3 the Zone can put a token there, which is no lap', () =>
    inZone(['to-spaceport']).expect({ position: 38, cash: 3_000, laps: 0 }))

  it('EMP-R24 a forward move counts Homer as step 1', () =>
    inZone(['to-spaceport', 'forward-5']).expect({ position: 4, cash: 3_200 }))

  it('EMP-R24 "back 3" does nothing', () =>
    inZone(['to-spaceport', 'back-3']).expect({ position: 38 }).expectNoEvent({ type: 'moved', from: 38 }))

  it('EMP-R24 "back to Wells" puts the token on Wells', () =>
    inZone(['to-spaceport', 'back-to-16']).expect({ position: 16, laps: 0 }))
})
