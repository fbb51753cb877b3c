import { describe, expect, it } from 'vitest'
import { circleOf } from '../../../../src/rules/engine/length.js'
import { missedTurnEvents, playOrMissTurn } from '../../../../src/rules/mechanics/missed-turns.js'
import { manager } from '../../../../src/rules/titles/manager/index.js'
import { given, resigns, rolls, timesOut } from '../../../support/scenario.js'
import { landsOn, rests, times } from '../manager/moves.js'

const crossesStart = landsOn(0)

describe('the length of a game', () => {
  it('ALL-16 `circles` is none or 1 to 500, and a circle is a round unless said otherwise', () => {
    expect(manager.options.parse({})).toMatchObject({ circles: null, circle: 'round' })
    const allowed = (circles) => manager.options.safeParse({ circles }).success
    expect([0, 1, 1.5, 500, 501].filter(allowed)).toEqual([1, 500])
  })

  it('ALL-16 a round is one turn for each survivor, however many rolls and laps it holds', () => {
    const game = given(manager, { seats: 3, options: { circles: 2 } }).when(rolls(5, 5), crossesStart, rests)
    expect(circleOf(game.state)).toBe(1)
    game.when(rests, resigns(1), rests).expectAsked([2, 'turn']).when(rests).expectAsked()
    expect(circleOf(game.state)).toBe(2)
  })

  it('ALL-16 a missed turn counts as a turn', () => {
    const sleepy = { ...manager, events: [...manager.events, ...missedTurnEvents], beginTurn: playOrMissTurn }
    given(sleepy, { options: { circles: 2 } })
      .with(({ players }) => (players[1].turnsToMiss = 2))
      .when(rests, rests)
      .expectEvents({ type: 'turnMissed' }, { type: 'turnMissed' }, { type: 'finished', reason: 'timeUp' })
  })

  it('ALL-16 in laps, the game ends with the round in which any one player completes the last', () => {
    const game = given(manager, { seats: 3, options: { circles: 2, circle: 'lap' } }).when(...times(9, rests))
    expect(circleOf(game.state)).toBe(1)
    game.when(crossesStart, crossesStart, rests, rests, crossesStart).expectAsked([2, 'turn'])
    game.when(rests).expectEvents({ type: 'finished', reason: 'timeUp' })
    expect(circleOf(game.state)).toBe(2)
  })

  it.each([
    ['an untimed game stops after round 500', manager, {}, 500],
    ['a title may name another cap', { ...manager, roundCap: 7 }, {}, 7],
    ['a game of few laps stops after round 500', manager, { circle: 'lap', circles: 2 }, 500],
    ['a game of many laps has 30 rounds for each', manager, { circle: 'lap', circles: 20 }, 600],
  ])('ALL-18 %s, and is scored', (_rule, title, options, cap) => {
    const game = given(title, { options, cash: 1 })
      .with((state) => (state.round = cap - 1))
      .when(rests, rests, rests)
      .expectAsked([1, 'turn'])
      .when(rests)
    expect(game.state).toMatchObject({ round: cap, result: { reason: 'roundCap' } })
    expect(game.places).toEqual([2, 1])
  })
})

describe('the ranking', () => {
  const oneRound = (setting) => given(manager, { options: { circles: 1 }, ...setting })

  it('ALL-17 waits for the last turn’s extra roll and its debt', () => {
    const game = oneRound({ cash: 10_000, rivals: [{ cash: 19_000, owns: [1] }] })
      .when(rests, rolls(5, 5), landsOn(22))
      .expectAsked([1, 'debt'])
      .when(timesOut())
    expect(game.state.result.standings).toEqual([
      { seat: 0, place: 1, netWorth: 10_000 },
      { seat: 1, place: 2, netWorth: 4_000 },
    ])
  })

  it('ALL-17 equal net worth goes to more cash, and then the place is shared', () => {
    const game = oneRound({ cash: 15_000, owns: [1], rivals: [{}, {}, { cash: 19_999 }] }).when(
      ...times(4, rests),
    )
    expect(game.places).toEqual([3, 1, 1, 4])
  })

  it('ALL-17 those who are out rank below even a penniless survivor, the later the higher', () => {
    const game = oneRound({ seats: 5, cash: 0 }).when(resigns(2), resigns(3), resigns(1), rests, rests)
    expect(game.places).toEqual([2, 3, 5, 4, 1])
  })

  it('ALL-17 a timed game ends when the last to play resigns', () =>
    oneRound({ seats: 3 })
      .when(rests, rests, resigns(2))
      .expectEvents({ type: 'finished', reason: 'timeUp' }))

  it('ALL-17 a sole survivor wins at once', () => {
    const game = given(manager, { options: { circles: 20 }, cash: 0 }).when(resigns(1))
    expect(game.state.result.reason).toBe('lastSurvivor')
    expect(game.places).toEqual([1, 2])
  })
})
