import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { SeatObservation } from '../../src/rules/bots/bot.js'
import { newBot } from '../../src/rules/bots/bots.js'
import { randomBot } from '../../src/rules/bots/random-bot.js'
import { Random } from '../../src/rules/bots/random.js'
import { safeDefault } from '../../src/rules/engine/decision.js'
import { fairDice } from '../../src/rules/engine/dice.js'
import { evolve } from '../../src/rules/engine/evolve.js'
import { Match } from '../../src/rules/engine/match.js'
import { narratorFor } from '../../src/rules/engine/narrator.js'
import { survivors } from '../../src/rules/engine/state.js'
import { LANGUAGES } from '../../src/rules/engine/text.js'
import { FIGURE_STYLES, withRandomFigures } from './figures.js'
import * as laws from './laws.js'
import { NAMES } from './scenario.js'

const SEED = Number(process.env.PROPERTY_SEED ?? 1989)
const RUNS = Number(process.env.PROPERTY_RUNS ?? 30)
const MAX_MOVES = 200_000
/** The costly laws are checked at about this many moves of a game, most of them early on. */
const DEEP_CHECKS = 8

/** Changes what a viewer may not know in any title: the order of the decks, and rivals' sealed bids. */
function disguiseCommonSecrets(state, viewer) {
  for (const pile of Object.values(state.decks)) pile.reverse()
  if (!state.turn.auction?.sealed) return
  for (const bidder of state.turn.auction.bidders) {
    if (bidder.done && bidder.seat !== viewer) bidder.bid = bidder.bid === null ? bidder.lowest : null
  }
}

/**
 * The suite that every title must pass. A title says what only it knows:
 * - `options`: a fast-check arbitrary for each of its own options;
 * - `cardsOutsideDecks(state)`: the cards in hands, discards and so on;
 * - `invariants(state)`: throws if pieces or other holdings do not add up;
 * - `disguise(state, viewer)`: changes its own secrets from that seat, or from a spectator (null);
 * - `arrange(state, random)`: edits the opening position, to reach what random play seldom does.
 */
export function describeProperties(title, spec = {}, name = `${title.id} under random play`) {
  const {
    options = {},
    cardsOutsideDecks = () => [],
    invariants = () => {},
    disguise = () => {},
    arrange,
  } = spec
  const games = fc.record({
    seed: fc
      .noShrink(fc.uint8Array({ minLength: 32, maxLength: 32 }))
      .map((bytes) => Buffer.from(bytes).toString('hex')),
    seats: fc.integer(title.seats),
    resignEvery: fc.constantFrom(Infinity, Infinity, 400, 40),
    options: fc.record({
      circles: fc.constantFrom(null, 1, 3, 20, 40),
      circle: fc.constantFrom('round', 'lap'),
      ...options,
    }),
  })

  function begin(game) {
    const random = new Random(game.seed)
    const plain = title.options.parse(game.options)
    const chosen = game.figures ? withRandomFigures(title, plain, game.figures, random) : plain
    const started = Match.start(title, game.seats, chosen, fairDice(game.seed, []))
    if (!arrange) return { ...started, random, origin: title.initialState(game.seats, chosen) }
    arrange(started.match.state, random)
    const match = new Match(title, started.match.position, started.match.dice)
    return { match, events: [], random, origin: laws.throughJson(match.state) }
  }

  function checkSecrets(match, random) {
    const viewer = random.chance(0.2) ? null : random.pick(match.state.order)
    const twin = match.fork()
    disguiseCommonSecrets(twin.state, viewer)
    disguise(twin.state, viewer)
    expect(laws.visibleTo(twin, viewer)).toEqual(laws.visibleTo(match, viewer))
  }

  function playAndCheck(game) {
    const { match, events: opening, random, origin } = begin(game)
    const narrators = LANGUAGES.map((language) => narratorFor(title, match.state.options, NAMES, language))
    const ledger = new laws.Ledger(origin)
    const seenTypes = new Set()
    const seenKinds = new Set()
    const log = []
    // Under changed figures, half of the seats put the standard bot's arithmetic to the test.
    const bots = match.state.players.map(({ seat }) =>
      game.figures && seat % 2 ? newBot(title, 'standard') : randomBot,
    )

    for (let events = opening; ;) {
      log.push(...events)
      ledger.check(events, match.state)
      laws.checkDecisions(match)
      laws.checkNothingStaysWithTheDeparted(match.state)
      invariants(match.state)
      if (events.some((event) => 'card' in event || 'cards' in event || event.type === 'eliminated')) {
        laws.checkCards(title, match.state, cardsOutsideDecks)
      }
      if (
        match.over ||
        events.some(({ type }) => !seenTypes.has(type)) ||
        random.chance(DEEP_CHECKS / (match.position.seq + 100))
      ) {
        laws.checkStory(title, events, narrators)
        laws.checkHoldings(title, match.state, random.pick(match.state.order))
      }
      for (const event of events) {
        if (!seenTypes.has(event.type) || random.chance(0.02)) laws.checkEvent(title, event, narrators)
        seenTypes.add(event.type)
      }
      if (match.over) break

      const { seq } = match.position
      expect(seq < MAX_MOVES, 'the game ends').toBe(true)
      const question = random.pick(match.questions)
      const situation = `${question.kind} of ${match.questions.length}`
      if (!seenKinds.has(situation) || random.chance(DEEP_CHECKS / (seq + 100) / 4)) {
        laws.checkListing(match, random)
        laws.checkExplanations(match)
        checkSecrets(match, random)
        laws.checkCards(title, match.state, cardsOutsideDecks)
      }
      seenKinds.add(situation)
      events = random.chance(1 / game.resignEvery)
        ? match.resign(random.pick(survivors(match.state)))
        : match.play(question.seat, bots[question.seat](new SeatObservation(match, question), random))
    }

    expect(evolve(title, laws.throughJson(origin), log)).toEqual(match.state)
    expect(evolve(title, laws.throughJson(origin), laws.throughJson(log))).toStrictEqual(
      laws.throughJson(match.state),
    )
    expect(match.state.result.standings.filter(({ netWorth }) => !Number.isSafeInteger(netWorth))).toEqual([])
    expect(match.state.result.standings.map(({ seat }) => seat).sort()).toEqual([...Array(game.seats).keys()])
  }

  describe(name, () => {
    it('ALL-02 ALL-10 ALL-13 ALL-21 C8 C12 keeps every law, and ends', () => {
      fc.assert(fc.property(games, playAndCheck), { seed: SEED, numRuns: RUNS, endOnFailure: true })
    })

    if (!arrange) {
      it.each(Object.keys(FIGURE_STYLES))(
        'keeps every law, and ends, under changed figures: %s',
        (figures) => {
          const changed = games.map((game) => ({ ...game, figures }))
          fc.assert(fc.property(changed, playAndCheck), {
            seed: SEED + figures.length,
            numRuns: Math.ceil(RUNS / 15),
            endOnFailure: true,
          })
        },
      )
    }

    it('ALL-19 comes to its end on safe defaults alone', () => {
      const silence = (game) => {
        const { match } = begin(game)
        while (!match.over && match.position.seq < MAX_MOVES) {
          match.play(match.questions[0].seat, safeDefault(match.questions[0]))
        }
        return match.over
      }
      fc.assert(fc.property(games, silence), { seed: SEED, numRuns: Math.ceil(RUNS / 3), endOnFailure: true })
    })
  })
}
