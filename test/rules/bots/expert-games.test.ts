import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { SeatObservation } from '../../../src/rules/bots/bot.js'
import { newBot, seededMemory } from '../../../src/rules/bots/bots.js'
import { expertMove, winningChances } from '../../../src/rules/bots/expert/expert-bot.js'
import { FITTED_WEIGHTS } from '../../../src/rules/bots/expert/fitted.js'
import { knownPosition, sampleMatch } from '../../../src/rules/bots/known-position.js'
import { playOut } from '../../../src/rules/bots/play-out.js'
import { Random } from '../../../src/rules/bots/random.js'
import { diceFrom } from '../../../src/rules/engine/dice.js'
import { Match } from '../../../src/rules/engine/match.js'
import { titles } from '../../../src/rules/titles/index.js'
import { FIGURE_STYLES, withRandomFigures } from '../../support/figures.js'

const ROUNDS = { circle: 'round', circles: 12 }
const AMONG_BOTS = { round: 0, isPerson: () => false }

/** Each other value of each option that has a few. */
function variantsOf(title) {
  const { properties } = z.toJSONSchema(title.options)
  return Object.entries(properties).flatMap(([name, field]) =>
    (field.type === 'boolean' ? [true, false] : (field.enum ?? []))
      .filter((value) => value !== field.default && name !== 'circle' && name !== 'fixedOrder')
      .map((value) => ({ ...ROUNDS, [name]: value })),
  )
}

/** Plays experts to the end, with their memories kept as JSON. An illegal action would throw. */
function playExperts(title, options, seats, seed, inspect) {
  const random = new Random(seed)
  const { match } = Match.start(
    title,
    seats,
    options,
    diceFrom(() => random.next()),
  )
  const memories = Array(seats).fill(seededMemory(seed))
  while (!match.over) {
    const question = match.questions.at(-1)
    const memory = memories[question.seat]
    const move = expertMove(title, new SeatObservation(match, question), memory, AMONG_BOTS)
    inspect(match, question, memory, move)
    memories[question.seat] = JSON.parse(JSON.stringify(move.memory))
    match.play(question.seat, move.action)
  }
  return match
}

/** No seat goes round in circles until the rules stop it, and the chances are chances. */
function checkSoundness(match, { kind, seat }) {
  if (kind !== 'turn') return
  if (match.position.agenda.actions[seat] > 150) throw new Error(`Seat ${seat} does not end its turn`)
  if (seat !== 0) return
  const chances = winningChances(match)
  const isSound = chances.every((chance, each) =>
    match.state.players[each].eliminated ? chance === 0 : chance >= 0,
  )
  if (!isSound || !(Math.abs(chances.reduce((sum, each) => sum + each) - 1) < 1e-9))
    throw new Error(`Chances of ${chances}`)
}

describe.each(titles)('the expert in $id', (title) => {
  const parse = (options) => title.options.parse(options)

  it('plays every option, timed and untimed, with the fewest seats and the most', () => {
    const games = [
      ...variantsOf(title).map((options) => [options, 3]),
      [{ circle: 'lap', circles: 2 }, title.seats.max],
      [{}, title.seats.min],
    ]
    for (const [options, seats] of games) {
      const match = playExperts(title, parse(options), seats, JSON.stringify(options), checkSoundness)
      const winners = match.state.result.standings.filter(({ place }) => place === 1)
      expect(winningChances(match)[winners[0].seat]).toBe(1 / winners.length)
    }
  })

  it.each(Object.keys(FIGURE_STYLES))('plays with %s figures', (style) => {
    const options = withRandomFigures(title, parse(ROUNDS), style, new Random(style))
    expect(playExperts(title, options, 3, style, checkSoundness).state.result.standings).toHaveLength(3)
  })

  it('does the same in a twin game with another seed, other decks and other secrets of rivals', () => {
    // With little cash there are auctions. Rivals' deputies are on the outer ring, which the short race reaches.
    const { figures } = title.presets?.find(({ id }) => id === 'short') ?? {}
    const options = figures ? { ...parse({ circle: 'round', circles: 70 }), figures } : parse(ROUNDS)
    let twins = 0
    playExperts(title, options, 3, 'twins', (match, question, memory, move) => {
      const twin = sampleMatch(title, knownPosition(match, question.seat), `twin ${match.position.seq}`)
      if (JSON.stringify(twin.state) !== JSON.stringify(match.state)) twins++
      const asked = twin.questions.find(({ seat }) => seat === question.seat)
      expect(expertMove(title, new SeatObservation(twin, asked), memory, AMONG_BOTS)).toEqual(move)
      expect(winningChances(twin)).toEqual(winningChances(match))
    })
    expect(twins).toBeGreaterThan(30)
  })

  it('has a fitted value for each of its weights', () => {
    expect(Object.keys(FITTED_WEIGHTS[title.id])).toEqual(Object.keys(title.expert.startingWeights))
  })

  if (title.tradable)
    it('wins more than its share against three standard bots', () => {
      const winners = Array.from({ length: 20 }, (_, game) => {
        const bots = ['expert', 'standard', 'standard', 'standard'].map((name) => newBot(title, name))
        const { state } = playOut({ title, options: parse({ circles: 20 }), bots, seed: `match ${game}` })
        return state.result.standings[0].seat
      })
      expect(winners.filter((seat) => seat === 0).length).toBeGreaterThanOrEqual(8)
    })
})
