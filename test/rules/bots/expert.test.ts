import { describe, expect, it } from 'vitest'
import { seededMemory } from '../../../src/rules/bots/bots.js'
import { answerAsBot } from '../../../src/rules/bots/deals.js'
import { answerAsExpert, expertMove, winningChances } from '../../../src/rules/bots/expert/expert-bot.js'
import { BLANK_MEMORY } from '../../../src/rules/bots/standard-bot.js'
import { cosmos } from '../../../src/rules/titles/cosmos/index.js'
import { manager } from '../../../src/rules/titles/manager/index.js'
import { given, rolls } from '../../support/scenario.js'
import { game as business } from '../titles/business/setup.js'
import { observationOf } from './observe.js'

const TIMED = { circles: 20 }
const buying = (item, cash) => ({ to: 1, give: { items: [], cash }, take: { items: [item], cash: 0 } })
const selling = (item, cash) => ({ to: 1, give: { items: [item], cash: 0 }, take: { items: [], cash } })
const answerTo = ({ match }, offer, memory = BLANK_MEMORY) => answerAsExpert(match, 0, offer, memory)
const accepts = (game, offer, memory = BLANK_MEMORY) => answerTo(game, offer, memory).answer.kind === 'accept'

/** The first of these sums for which the offer is accepted. */
const firstAccepted = (game, sums, offerFor, memory = BLANK_MEMORY) =>
  sums.find((sum) => accepts(game, offerFor(sum), memory))
const rising = (step, count) => Array.from({ length: count }, (_, below) => step * (below + 1))

/** Four seats of Business, with these plots for the first two. */
const table = (owns, rivalOwns, cash = 100_000) =>
  business({ options: TIMED, cash, owns, rivals: [{ owns: rivalOwns }, {}, {}] })

function playTurn(game, { memory = BLANK_MEMORY, isPerson = () => false } = {}) {
  const actions = []
  for (;;) {
    const question = game.match.questions.at(-1)
    if (question.seat !== 0 && !question.offer) return { actions, memory }
    if (question.seat !== 0) {
      game.match.play(question.seat, { kind: 'refuse' })
      continue
    }
    const move = expertMove(game.match.title, observationOf(game, 0), memory, {
      round: game.state.round,
      isPerson,
    })
    actions.push(move.action)
    memory = move.memory
    if (['roll', 'buy', 'decline'].includes(move.action.kind)) return { actions, memory }
    game.match.play(0, move.action)
  }
}

describe('the expert’s answers to deals', () => {
  const priceOf = (game, memory = BLANK_MEMORY) =>
    firstAccepted(game, rising(250, 400), (sum) => buying('cell-19', sum), memory)

  it('ask far more for the plot that completes a group than for the same plot otherwise', () => {
    expect(priceOf(table([16, 17], [19]))).toBeGreaterThan(3 * priceOf(table([1, 6], [19])))
  })

  it('lose money for whoever sells it a plot and buys it back', () => {
    const paid = firstAccepted(table([19], []), rising(100, 200).reverse(), (sum) => selling('cell-19', sum))
    expect(paid).toBeGreaterThan(0)
    expect(priceOf(table([], [19]))).toBeGreaterThan(1.15 * paid)
  })

  it('do not change for asking again, except to grow dearer', () => {
    const game = table([1], [19])
    const price = priceOf(game)
    let memory = BLANK_MEMORY
    for (let asked = 0; asked < 20; asked++) {
      const { answer, memory: after } = answerTo(game, buying('cell-19', price - 250), memory)
      expect(answer.kind).not.toBe('accept')
      memory = after
    }
    expect(priceOf(game, memory)).toBeGreaterThan(price)
  })

  it('counter with terms that it would accept', () => {
    const game = table([1], [19])
    const { answer, memory } = answerTo(game, buying('cell-19', 4_000))
    expect(answer).toMatchObject({ kind: 'counter', offer: { to: 0, give: { items: ['cell-19'], cash: 0 } } })
    expect(accepts(game, buying('cell-19', answer.offer.take.cash), memory)).toBe(true)
  })

  const secrets = Array.from({ length: 8 }, (_, seed) => seededMemory(`${seed}`))
  function leastPrice(game, memory) {
    let [refused, accepted] = [4_000, 20_000]
    while (accepted - refused > 20) {
      const sum = Math.round((refused + accepted) / 2)
      if (accepts(game, buying('cell-19', sum), memory)) accepted = sum
      else refused = sum
    }
    return accepted
  }
  const counterTo = (game, sum, memory) =>
    answerTo(game, buying('cell-19', sum), memory).answer.offer.take.cash

  it('differ with its secret, in the same position', () => {
    const game = table([1], [19])
    expect(new Set(secrets.map((memory) => leastPrice(game, memory))).size).toBeGreaterThan(3)
  })

  it('counter above the least price, by a sum that differs with its secret', () => {
    const game = table([1], [19])
    const markups = secrets.map((before) => {
      const { answer, memory } = answerTo(game, buying('cell-19', 4_000), before)
      return answer.offer.take.cash - leastPrice(game, memory)
    })
    expect(Math.min(...markups)).toBeGreaterThanOrEqual(200)
    expect(Math.max(...markups) - Math.min(...markups)).toBeGreaterThan(600)
  })

  it('counter with no more than the proposer can pay', () => {
    const cash = 8_000
    const game = business({
      options: TIMED,
      cash,
      owns: [1],
      rivals: [{ owns: [19], cash }, { cash }, { cash }],
    })
    const counters = secrets.map((memory) => counterTo(game, 4_000, memory))
    expect(Math.max(...counters)).toBe(cash)
  })

  it('refuse what the rules forbid', () => {
    expect(answerTo(table([1], [19], 100), buying('cell-19', 90_000)).answer).toEqual({ kind: 'refuse' })
  })
})

describe('a release card', () => {
  const game = () => given(manager, { options: TIMED, rivals: [{ cards: ['surprise.release'] }, {}] })

  it.each([
    ['standard', (offer) => answerAsBot(game().match, 0, offer)],
    ['expert', (offer) => answerTo(game(), offer).answer],
  ])('is not sold by the %s bot for less than the fee that it saves', (_, answer) => {
    expect([1, 499, 2_000].map((sum) => answer(buying('release-1', sum)).kind === 'accept')).toEqual([
      false,
      false,
      true,
    ])
  })
})

describe('the expert’s offers', () => {
  const wanting = () => table([16, 17, 21, 22], [19, 24])
  const offersIn = ({ actions }) => actions.flatMap(({ offer }) => offer ?? [])

  it('ask for a plot that completes a group', () => {
    expect(['cell-19', 'cell-24']).toContain(offersIn(playTurn(wanting()))[0].take.items[0])
  })

  /** Each of the first two seats has what the other lacks. */
  const inRound = (round) =>
    business({ owns: [16, 17, 24, 26, 27, 34], rivals: [{ owns: [19, 21, 22, 29, 31, 32] }, {}, {}] }).with(
      (state) => (state.round = round),
    )
  const isPerson = () => true

  it('go to a person once in ten rounds', () => {
    const first = playTurn(inRound(1), { isPerson })
    const memory = { ...first.memory, proposed: [] }
    const later = [2, 10, 11].map((round) => playTurn(inRound(round), { memory, isPerson }))
    expect([first, ...later].map((turn) => offersIn(turn).length)).toEqual([1, 0, 0, 1])
  })

  it('are not repeated', () => {
    const first = playTurn(inRound(1), { isPerson })
    const items = (turn) => offersIn(turn).map(({ give, take }) => [give.items, take.items])
    expect(items(playTurn(inRound(11), { memory: first.memory, isPerson }))).not.toContainEqual(
      items(first)[0],
    )
  })
})

describe('the expert’s play', () => {
  it('declines a plot that no rival can pay for, and mortgages to outbid them', () => {
    const rivals = [{ cash: 4_000 }, { cash: 3_000 }]
    const game = given(manager, {
      options: TIMED,
      cash: 1_000,
      position: 13,
      owns: [1, 26, 36],
      rivals,
    }).when(rolls(1, 2))
    const kinds = playTurn(game).actions.map(({ kind }) => kind)
    expect([kinds[0], kinds.at(-1)]).toEqual(['mortgage', 'decline'])
    expect(game.state.players[0].cash).toBeGreaterThan(4_000)
  })

  it('builds when a rival comes within a roll of its group, and keeps its cash until then', () => {
    const buildings = (position) => {
      const { actions } = playTurn(
        business({ options: TIMED, owns: [16, 17, 19], rivals: [{ position }, {}, {}] }),
      )
      return actions.filter(({ kind }) => kind === 'build').length
    }
    expect(buildings(0)).toBe(0)
    expect(buildings(10)).toBeGreaterThanOrEqual(3)
  })

  it('does not insure in its last turn', () => {
    const insures = (circles) => {
      const game = given(cosmos, { options: { circles }, position: 1 }).when(rolls(1))
      return expertMove(cosmos, observationOf(game), BLANK_MEMORY, { round: 1, isPerson: () => false }).action
        .kind
    }
    expect([insures(20), insures(1)]).toEqual(['insure', 'decline'])
  })
})

describe('the chances of winning', () => {
  it('favour a whole group over the same worth in lone plots', () => {
    const [whole, lone] = winningChances(table([16, 17, 19], [11, 21, 22], 100_400).match)
    expect(whole).toBeGreaterThan(2 * lone)
  })

  it('make more of a lead as the end comes nearer', () => {
    const inRound = (round) =>
      winningChances(table([], [], 130_000).with((state) => (state.round = round)).match)[0]
    expect(inRound(1)).toBeGreaterThan(0.25)
    expect(inRound(20)).toBeGreaterThan(inRound(1) + 0.2)
  })
})
