import { describe, expect, it } from 'vitest'
import { empire } from '../../../../src/rules/titles/empire/index.js'
import { does, given, rolls } from '../../../support/scenario.js'
import { inFlight, inZone, landedOn } from './given.js'

describe('setting up', () => {
  it('EMP-01 seats two to six', () => expect(empire.seats).toEqual({ min: 2, max: 6 }))

  it.each([
    ['EMP-02', 2, 3_000],
    ['EMP-03', 3, 2_000],
    ['EMP-04', 4, 1_500],
    ['EMP-04', 6, 1_500],
  ])('%s EMP-05 each of %i players starts on the Spaceport with %i', (_id, seats, cash) => {
    const game = given(empire, { seats })
    for (let seat = 0; seat < seats; seat++) game.expect({ cash, position: 38 }, seat)
  })
})

describe('laps', () => {
  it('EMP-06 EMP-R3 the opening launch counts Homer as step 1, and is no lap', () =>
    given(empire).when(rolls(2, 3)).expect({ position: 4, cash: 3_000, laps: 0 }))

  it('EMP-08 the next pass of Homer pays 200', () =>
    given(empire, { owns: [4, 2] })
      .when(rolls(2, 3))
      .with((state) => (state.players[0].position = 35))
      .when(rolls(4, 6), rolls(2, 3))
      .expect({ position: 2, cash: 3_200, laps: 1 }))

  it('EMP-R3 leaving the Spaceport later in the game is a lap', () =>
    inFlight({ position: 38 }).when(rolls(2, 3)).expect({ position: 4, cash: 3_200, laps: 1 }))

  it('EMP-R3 EMP-R4 stopping on Homer pays before its freight is due', () =>
    inFlight({ position: 35, cash: 0, rivals: [{ owns: [0] }] })
      .when(rolls(1, 2))
      .expect({ position: 0, cash: 190, laps: 1 }))

  it('EMP-R3 a card that leads forward past Homer pays, and one that leads back past it does not', () =>
    inZone(['advance-to-7', 'back-to-16'], { owns: [7, 16] }).expect({ position: 16, cash: 3_200, laps: 1 }))

  it.each([16, 37])('EMP-R4 cell %i is for sale like any planet', (cell) =>
    landedOn(cell).when(does('buy')).expectDeed(cell, { owner: 0 }),
  )
})

describe('a turn', () => {
  it('EMP-07 EMP-R1 after a double the cell acts, and the player deals and rolls again', () => {
    const game = inFlight({ position: 4 }).when(rolls(2, 2)).expectAsked([0, 'purchase'])
    game.when(does('buy')).expectAsked([0, 'turn'])
    expect(game.kinds()).toEqual(['roll', 'mortgage', 'offer'])
  })

  it('EMP-R1 ends by itself after any other roll', () => landedOn(5, { owns: [5] }).expectAsked([1, 'turn']))

  it('EMP-R2 has no limit on doubles, and the extra move cannot be refused', () => {
    const game = inFlight({ position: 8, owns: [10, 12, 14, 16] })
      .when(rolls(1, 1), rolls(1, 1), rolls(1, 1), rolls(1, 1))
      .expect({ position: 16, cash: 3_000, turnsToMiss: 0 })
      .expectAsked([0, 'turn'])
    expect(game.kinds()).toEqual(['roll', 'mortgage', 'offer'])
  })

  it('EMP-R2 the extra move is the next move after Lem', () =>
    inFlight({ position: 35, owns: [37] })
      .when(rolls(1, 1), rolls(1, 2))
      .expect({ position: 41 }))
})

describe('Collapse', () => {
  it('EMP-40 EMP-R30 throws the token on by twice the move, and the new cell acts', () =>
    landedOn(3).expect({ position: 9, turnsToMiss: 3 }))

  it('EMP-R30 counts the steps taken on the small circle, and Acceleration', () =>
    inFlight({ position: 40, acceleratedMoves: 1 }).when(rolls(1, 2)).expect({ position: 15 }))

  it('EMP-R30 EMP-R3 fires once: a jump right round the ring pays its lap and stops', () =>
    inFlight({ position: 22, inertioid: true })
      .when(rolls(4, 5, 4, 6))
      .expect({ position: 3, laps: 2, cash: 3_400 })
      .expectAsked([1, 'turn']))
})

describe('missed turns', () => {
  const hop = rolls(1, 2)
  const rivals = [{ position: 10, owns: [13, 16, 19, 22] }]

  it('EMP-41 Anabiosis takes three turns', () =>
    landedOn(9, { rivals }).when(hop, hop, hop).expectAsked([1, 'turn']).when(hop).expectAsked([0, 'turn']))

  it('EMP-R31 Anabiosis cancels the extra move of a double', () =>
    inFlight({ position: 5 }).when(rolls(2, 2)).expect({ turnsToMiss: 3 }).expectAsked([1, 'turn']))

  it('EMP-R31 so does a card', () =>
    inFlight({ position: 24, top: ['zone.miss-2', 'zone.miss-2', 'zone.sabotage'] })
      .when(rolls(2, 2))
      .expect({ turnsToMiss: 2 })
      .expectAsked([1, 'turn']))

  it('EMP-R31 the larger count stands', () =>
    inZone(['to-anabiosis', 'miss-2']).expect({ position: 9, turnsToMiss: 3 }))

  it('EMP-R31 a sleeper still bids', () =>
    landedOn(5, { rivals: [{ turnsToMiss: 3 }] })
      .when(does('decline'))
      .expectAsked([1, 'auction'], [0, 'auction']))
})

describe('Acceleration and the Inertioid', () => {
  it('EMP-37 EMP-R2 Acceleration doubles two moves, an extra one included', () =>
    inZone(['acceleration', 'to-spaceport', 'sabotage'], { owns: [7, 11, 14], rivals: [{ turnsToMiss: 1 }] })
      .when(rolls(2, 2))
      .expect({ position: 7 })
      .when(rolls(1, 1))
      .expect({ position: 11 })
      .when(rolls(1, 2))
      .expect({ position: 14 }))

  it('EMP-R25 a second card resets the count, and card moves are not doubled', () =>
    inFlight({
      position: 22,
      acceleratedMoves: 2,
      owns: [33],
      top: ['zone.acceleration', 'zone.forward-5', 'zone.sabotage'],
    })
      .when(rolls(1, 2))
      .expect({ position: 33, acceleratedMoves: 2 }))

  it('EMP-R25 missed turns do not use it up', () =>
    landedOn(5, { owns: [5], rivals: [{ acceleratedMoves: 2, turnsToMiss: 1 }] }).expect(
      { acceleratedMoves: 2, turnsToMiss: 0 },
      1,
    ))

  it('EMP-R25 it doubles a move through subspace, and its pay', () =>
    inFlight({ position: 39, acceleratedMoves: 1 }).when(rolls(1, 2)).expect({ position: 43, cash: 3_120 }))

  it('EMP-38 EMP-R26 the Inertioid sums two throws until the next lap', () =>
    inZone(['inertioid', 'sabotage', 'back-to-16'], { owns: [16, 30, 8, 11], rivals: [{ turnsToMiss: 3 }] })
      .when(rolls(1, 2, 5, 6))
      .expect({ position: 30, inertioid: true })
      .when(rolls(2, 3, 5, 6))
      .expect({ position: 8, inertioid: false })
      .when(rolls(1, 2))
      .expect({ position: 11 }))

  it.each([[[1, 1, 2, 4]], [[2, 4, 1, 1]], [[2, 2, 2, 2]]])(
    'EMP-R26 throws of %j give one extra move',
    (dice) =>
      inFlight({ position: 5, inertioid: true, owns: [13, 19] })
        .when(rolls(...dice))
        .expectAsked([0, 'turn'])
        .when(rolls(1, 2, 1, 2))
        .expectAsked([1, 'turn']),
  )

  it('EMP-R26 with Acceleration, the sum is doubled', () =>
    inFlight({ position: 5, inertioid: true, acceleratedMoves: 1 })
      .when(rolls(1, 2, 1, 3))
      .expect({ position: 19 }))
})
