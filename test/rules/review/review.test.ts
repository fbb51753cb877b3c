import { describe, expect, it } from 'vitest'
import { SeatObservation } from '../../../src/rules/bots/bot.js'
import { newBot } from '../../../src/rules/bots/bots.js'
import { Random } from '../../../src/rules/bots/random.js'
import { diceFrom } from '../../../src/rules/engine/dice.js'
import { Match } from '../../../src/rules/engine/match.js'
import { foldMove } from '../../../src/rules/replay/fold.js'
import { chancesIn } from '../../../src/rules/review/chances.js'
import { wordingFor } from '../../../src/rules/engine/narrator.js'
import { seatMark, withNames } from '../../../src/rules/review/names.js'
import { reviewGame } from '../../../src/rules/review/review.js'
import { TurningPoints } from '../../../src/rules/review/turning-points.js'
import { titles } from '../../../src/rules/titles/index.js'

const [manager] = titles.filter(({ id }) => id === 'manager')
const sum = (values) => values.reduce((total, value) => total + value, 0)

/** Plays a game of bots, and reviews it. `instead` may give an action in a bot's place. */
async function reviewed(title, names, circles, instead = undefined) {
  const random = new Random(title.id)
  const options = title.options.parse({ circles, circle: 'round' })
  const bots = names.map((name) => newBot(title, name))
  const { match, events } = Match.start(
    title,
    bots.length,
    options,
    diceFrom(() => random.next()),
  )
  const moves = []
  const record = (move) =>
    moves.push(
      JSON.parse(JSON.stringify({ ...move, seq: match.position.seq, agenda: match.position.agenda })),
    )
  record({ seat: null, action: null, events })
  while (!match.over) {
    const question = match.questions.at(-1)
    const action =
      instead?.(question, match) ?? bots[question.seat](new SeatObservation(match, question), random)
    record({ seat: question.seat, action, events: match.play(question.seat, action) })
  }
  const review = () =>
    reviewGame({ title, options, seats: bots.length, length: moves.length }, structuredClone(moves))
  return { match, moves, review: await review(), again: review }
}

describe.each(titles)('the review of $id', (title) => {
  it('has chances for each round, turning points, and causes that add up to the result', async () => {
    const { match, moves, review } = await reviewed(title, ['standard', 'expert', 'random'], 10)
    const { chances, turningPoints, seats } = review
    expect(chances.map(({ round }) => round)).toEqual(
      Array.from({ length: match.state.round }, (_, index) => index + 1),
    )
    for (const point of chances) {
      expect(sum(point.chances)).toBeCloseTo(1, 3)
      expect(moves[point.seq - 1].events).toContainEqual(
        expect.objectContaining({ type: 'turnStarted', round: point.round }),
      )
    }

    expect([3, 4, 5]).toContain(turningPoints.length)
    for (const { seat, swing, text } of turningPoints) {
      expect(text.en).toMatch(
        new RegExp(
          `\\S The chance of \\{seat ${seat}\\} ${swing > 0 ? 'rises' : 'falls'} from [\\d.]+% to [\\d.]+%\\.$`,
        ),
      )
      expect(text.ru).toContain(`Шансы игрока {seat ${seat}}`)
    }

    const result = chancesIn(title, match.state)
    for (const { seat, luck, choices, rivals, costliestChoices } of seats) {
      expect(chances[0].chances[seat] + luck + choices + rivals).toBeCloseTo(result[seat], 3)
      for (const { cost, played, expert } of costliestChoices) {
        expect(cost).toBeGreaterThanOrEqual(0.01)
        expect(played.en).not.toBe(expert.en)
      }
    }
    expect(seats[2].choices).toBeLessThan(seats[1].choices)
  })
})

it('finds a giveaway, and puts it down to the choices of whoever proposed it', async () => {
  let giver: number
  let acceptedAt: number
  const { review, again } = await reviewed(
    manager,
    ['standard', 'standard', 'standard'],
    10,
    ({ seat, kind, offer }, { state, position }) => {
      if (acceptedAt) return undefined
      if (offer && offer.from === giver) return ((acceptedAt = position.seq + 1), { kind: 'accept' })
      const items = manager.tradable(state).flatMap((each) => (each.seat === seat ? each.item : []))
      if (kind !== 'turn' || items.length === 0 || chancesIn(manager, state)[seat] < 0.5) return undefined
      giver = seat
      const to = state.players.find((each) => each.seat !== seat && each.cash > 0).seat
      return {
        kind: 'offer',
        offer: { to, give: { items, cash: state.players[seat].cash }, take: { items: [], cash: 1 } },
      }
    },
  )
  expect(review.turningPoints.map(({ seq }) => seq)).toContain(acceptedAt)
  expect(review.seats[giver].choices).toBeLessThan(-0.3)
  expect(review.seats[giver].costliestChoices[0]).toMatchObject({
    seq: acceptedAt,
    expert: { en: 'Not to make this trade' },
  })
  expect(await again()).toEqual(review)
})

it('says what the expert would have done instead of passing up every plot', async () => {
  const { moves, review } = await reviewed(manager, ['standard', 'standard'], 8, ({ seat, kind }) =>
    seat === 0 && kind === 'auction'
      ? { kind: 'pass' }
      : seat === 0 && kind === 'purchase'
        ? { kind: 'decline' }
        : undefined,
  )
  const [worst] = review.seats[0].costliestChoices
  expect(moves[worst.seq - 1]).toMatchObject({
    seat: 0,
    action: { kind: expect.stringMatching(/pass|decline/) },
  })
  expect(worst.expert.en).toMatch(/Buy for|Bid \(|Mortgage/)
  expect(review.seats[1].rivals).toBeGreaterThan(0)
})

describe('a turning point', () => {
  /** The texts of all the moves of a game in which everyone declines every plot, as if each had been one. */
  async function textsOf(before, after) {
    const { match, moves } = await reviewed(manager, ['standard', 'standard'], 4, ({ kind }) =>
      kind === 'purchase' ? { kind: 'decline' } : undefined,
    )
    const state = structuredClone(manager.initialState(2, match.state.options))
    let opened
    return moves.map((move) => {
      const answered = opened
      foldMove(manager, state, move)
      opened = new Match(manager, { seq: move.seq, state, agenda: move.agenda }, match.dice).questions.at(-1)
      const points = new TurningPoints(manager, wordingFor(manager, state, seatMark))
      points.consider(move, 1, { before: [before], after: [after] }, { answered, opened })
      return { answered, opened, ...points.chosen()[0].text }
    })
  }

  it('tells what its events leave unsaid: the plot at auction, the plot on offer, and the end', async () => {
    const texts = await textsOf(0.2, 0.5)
    expect(texts.find(({ answered }) => answered?.kind === 'auction').en).toMatch(
      /^“.+” is up for auction\. /,
    )
    const landing = texts.find(({ opened }) => opened?.kind === 'purchase')
    expect(landing.en).toMatch(/lands on (“.+”)\..* is asked: .*\1.* The chance of .* from 20% to 50%\.$/)
    expect(landing.ru).toContain(' решает: ')
    expect(texts.at(-1).en).toContain('The game is over')
  })

  it('shows a change of under a point', async () => {
    const { ru, en } = (await textsOf(0.0031, 0)).at(-1)
    expect(en).toMatch(/falls from 0\.31% to 0%\.$/)
    expect(ru).toMatch(/падают с 0,31% до 0%\.$/)
  })
})

it('puts a name into a text as it is', () => {
  expect(withNames('{seat 0} pays {seat 1}.', ['$& {seat 1}', 'Вера'])).toBe('$& {seat 1} pays Вера.')
})
