import { describe, expect, it } from 'vitest'
import { SeatObservation } from '../../../src/rules/bots/bot.js'
import { randomBot } from '../../../src/rules/bots/random-bot.js'
import { Random } from '../../../src/rules/bots/random.js'
import { fairDice } from '../../../src/rules/engine/dice.js'
import { eventKindsOf } from '../../../src/rules/engine/evolve.js'
import { Match } from '../../../src/rules/engine/match.js'
import { narratorFor } from '../../../src/rules/engine/narrator.js'
import { LANGUAGES } from '../../../src/rules/engine/text.js'
import { viewSeats } from '../../../src/rules/engine/view.js'
import { Replay } from '../../../src/rules/replay/replay.js'
import { titles } from '../../../src/rules/titles/index.js'
import { checkEvent, checkStory, UNDO_EVENTS } from '../../support/laws.js'
import { does, given, offers, rolls } from '../../support/scenario.js'
import { manager } from '../../support/variants.js'

const ESTATE = ['bid', 'build', 'mortgage', 'pass', 'redeem', 'sellBuilding']
const UNDOABLE = {
  manager: ESTATE,
  cosmos: ['bid', 'pass', 'sell'],
  business: ESTATE,
  businessman: ['build', 'mortgage', 'redeem', 'sellBuilding', 'sellShares'],
  empire: ESTATE,
  'rat-race': ['sell', 'sellLuxury'],
}

/** All that a seat can see and do, apart from offers, which a take-back does not restore. */
function situationOf(match, seat) {
  const { title, state } = match
  const { actions } = match.questions.find((each) => each.seat === seat)
  return JSON.stringify([
    { ...title.view(state, { seat, gameOver: true }), offer: null },
    viewSeats(title, state),
    actions.map(({ kind, target, amount }) => [kind, target, amount]),
  ])
}

describe.each(titles)('$id', (title) => {
  it('puts all back as it was, in a move that replays', () => {
    const [kinds, types] = [new Set(), new Set()]
    const options = title.options.parse({ circles: 120, circle: 'round' })
    const narrators = LANGUAGES.map((language) => narratorFor(title, options, ['A', 'B', 'C'], language))
    for (let game = 0; game < 40 && (game < 3 || kinds.size < UNDOABLE[title.id].length); game++) {
      const dice = fairDice(game.toString(16).padStart(64, '0'), [])
      const random = new Random(`take back ${game}`)
      const { match, events: opening } = Match.start(title, 3, options, dice)
      const replay = new Replay(title, 3, options, dice)
      const log = (seat, action, events) => {
        const source = seat === null ? 'SYSTEM' : 'PLAYER'
        const move = { seq: match.position.seq, rules: title.rulesVersion, seat, source, action, events }
        replay.follow(JSON.parse(JSON.stringify(move)))
      }
      log(null, null, opening)

      while (!match.over) {
        const question = random.pick(match.questions)
        const { seat } = question
        const observation = new SeatObservation(match, question)
        const action = random.chance(0.7) ? title.strategy(observation) : randomBot(observation, random)
        const before = match.state.turn.offer || !random.chance(0.4) ? null : situationOf(match, seat)
        log(seat, action, match.play(seat, action))
        const { seq } = match.position
        if (!before || match.takeBackSeq(seat) !== seq) continue

        const events = match.takeBack(seat, seq)
        log(seat, { kind: 'takeBack', target: String(seq) }, events)
        expect(situationOf(match, seat), action.kind).toBe(before)
        for (const event of events) checkEvent(title, event, narrators)
        checkStory(title, events, narrators)
        kinds.add(action.kind)
        for (const { type } of events) types.add(type)
      }
    }
    expect([...kinds].sort()).toEqual(UNDOABLE[title.id])
    const declared = eventKindsOf(title).filter(({ type }) => UNDO_EVENTS.includes(type))
    expect([...types]).toEqual(expect.arrayContaining(declared.map(({ type }) => type)))
  })
})

describe('what can be taken back', () => {
  const owner = () => given(manager, { cash: 100_000, owns: [1, 2, 4, 39], rivals: [{}, {}] })

  it('is the latest move first, and then the one before', () => {
    const { match } = owner().when(does('build', { cell: 1 }), does('mortgage', { cell: 39 }))
    expect(() => match.takeBack(0, 2)).toThrow('cannot be taken back')
    expect(() => match.takeBack(1, 3)).toThrow('cannot be taken back')
    match.takeBack(0, 3)
    match.takeBack(0, 2)
    expect([match.takeBackSeq(0), match.state.players[0].cash]).toEqual([null, 100_000])
  })

  it('outlasts an offer of one’s own, but not its answer', () => {
    const game = owner().when(does('build', { cell: 1 }), offers(1, [39], [{ cash: 500 }]))
    expect(game.match.takeBackSeq(0)).toBe(2)
    expect(game.when(does('refuse', { seat: 1 })).match.takeBackSeq(0)).toBeNull()
  })

  it('ends with a roll, and with a rival’s resignation', () => {
    expect(
      owner()
        .when(does('build', { cell: 1 }), rolls(1, 1))
        .match.takeBackSeq(0),
    ).toBeNull()
    const { match } = owner().when(does('build', { cell: 1 }))
    match.resign(2)
    expect(match.takeBackSeq(0)).toBeNull()
  })

  it('is a sealed bid, whatever rivals do, until the auction closes', () => {
    const game = given(manager, { rivals: [{}, {}, {}] }).when(rolls(2, 4), does('decline'))
    const { match } = game.when(does('bid', { seat: 1, amount: 500 }), does('pass', { seat: 2 }))
    match.resign(3)
    expect(match.takeBackSeq(1)).toBe(4)
    match.play(0, { kind: 'pass' })
    expect(match.takeBackSeq(1)).toBeNull()
  })
})
