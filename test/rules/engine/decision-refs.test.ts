import { describe, expect, it } from 'vitest'
import { Match } from '../../../src/rules/engine/match.js'
import { manager } from '../../../src/rules/titles/manager/index.js'
import { throughJson } from '../../support/laws.js'
import { bids, does, given, offers, passes, resigns, rolls } from '../../support/scenario.js'
import { declines, landsOn, mortgages, redeems, rests } from '../titles/manager/moves.js'

/** Each open decision as `[seat, kind, openedAt, askedAt]`. Setup is move 1. */
const decisionRefs = ({ match }) =>
  match.decisions.map(({ seat, kind, openedAt, askedAt }) => [seat, kind, openedAt, askedAt])

const sale = offers(1, [1], [{ cash: 100 }])

describe('a decision keeps its identity', () => {
  it('while other bidders answer or resign', () => {
    const game = given(manager, { seats: 4 }).when(landsOn(6), declines)
    expect(decisionRefs(game)).toEqual([1, 2, 3, 0].map((seat) => [seat, 'auction', 3, 3]))
    expect(decisionRefs(game.when(bids(2, 500), resigns(3)))).toEqual(
      [1, 0].map((seat) => [seat, 'auction', 3, 3]),
    )
  })

  it.each(['accept', 'refuse'])('while the recipient of its offer answers: %s', (answer) => {
    const game = given(manager, { owns: [1] }).when(sale)
    expect(decisionRefs(game)).toEqual([
      [0, 'turn', 2, 1],
      [1, 'offer', 2, 2],
    ])
    expect(decisionRefs(game.when(does(answer, { seat: 1 })))).toEqual([[0, 'turn', 2, 1]])
  })

  it('when a rival resigns', () => {
    expect(decisionRefs(given(manager, { seats: 3 }).when(landsOn(6), resigns(2)))).toEqual([
      [0, 'purchase', 2, 2],
    ])
  })

  it('when the game is stored as JSON and loaded again', () => {
    const game = given(manager, { seats: 3 }).when(landsOn(6), declines, passes(1))
    game.match = new Match(manager, throughJson(game.match.position), game.match.dice)
    expect(decisionRefs(game.when(passes(2)))).toEqual([[0, 'auction', 3, 3]])
  })
})

describe('a question that goes on is a new decision, asked as long ago as before', () => {
  it.each([
    ['a turn', [mortgages(1), redeems(1)], [0, 'turn', 3, 1]],
    ['a purchase', [landsOn(6), mortgages(1)], [0, 'purchase', 3, 2]],
    ['a debt', [landsOn(22), mortgages(1)], [0, 'debt', 3, 2]],
    ['a turn at the Exchange', [landsOn(30), rests, does('payFee')], [0, 'turn', 4, 3]],
  ])('in %s', (_question, moves, ref) => {
    expect(decisionRefs(given(manager, { cash: 15_000, owns: [1, 2] }).when(...moves))).toEqual([ref])
  })
})

describe('a question is asked anew', () => {
  it('for the roll after a double', () => {
    expect(decisionRefs(given(manager).when(rolls(5, 5)))).toEqual([[0, 'turn', 2, 2]])
  })

  it('when the word comes round again in an open auction', () => {
    const game = given(manager, { options: { auction: 'open' } }).when(
      landsOn(6),
      declines,
      bids(1, 500),
      bids(0, 1_000),
    )
    expect(decisionRefs(game)).toEqual([[1, 'auction', 5, 5]])
  })

  it('C7 for a second offer, so that an answer to the first cannot reach it', () => {
    const game = given(manager, { owns: [1, 2] }).when(sale, mortgages(2), sale)
    expect(decisionRefs(game)).toContainEqual([1, 'offer', 4, 4])
  })
})

describe('a match', () => {
  it('numbers its moves without gaps, and a refused one takes no number', () => {
    const game = given(manager, { seats: 3 })
      .when(rests)
      .expectRefused(does('buy'), 'ACTION_NOT_LEGAL')
      .when(resigns(0))
    expect(game.match.position.seq).toBe(3)
  })

  it('is untouched by what is played on its fork', () => {
    const { match } = given(manager, { owns: [1] })
    const before = throughJson(match.position)
    const fork = match.fork()
    fork.play(0, { kind: 'mortgage', target: 'cell-1' })
    expect(fork.state.deeds[1].mortgaged).toBe(true)
    expect(match.position).toEqual(before)
  })
})
