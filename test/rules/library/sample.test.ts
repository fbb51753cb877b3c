import { describe, expect, it } from 'vitest'
import { SeatObservation } from '../../../src/rules/bots/bot.js'
import { knownPosition, sampleMatch } from '../../../src/rules/bots/known-position.js'
import { deferredData, observationData } from '../../../src/rules/bots/observation-data.js'
import { randomBot } from '../../../src/rules/bots/random-bot.js'
import { Random } from '../../../src/rules/bots/random.js'
import { toObservation } from '../../../src/rules/bots/to-observation.js'
import { deckOf } from '../../../src/rules/engine/components.js'
import { fairDice, seedFrom } from '../../../src/rules/engine/dice.js'
import { eventKindsOf } from '../../../src/rules/engine/evolve.js'
import { applyFigures, listChanges } from '../../../src/rules/engine/house-rules.js'
import { Match } from '../../../src/rules/engine/match.js'
import { sampleGame } from '../../../src/rules/library/index.js'
import { offerQuestion } from '../../../src/rules/mechanics/trade/trading.js'
import { manager } from '../../../src/rules/titles/manager/index.js'
import { titles } from '../../../src/rules/titles/index.js'
import { bids, given, passes } from '../../support/scenario.js'
import { declines, landsOn } from '../titles/manager/moves.js'

const SEED = process.env.PROPERTY_SEED ?? 'sample'
const SAMPLES_OF_EACH_KIND = 4
/** Play stops once every kind of decision has been met, long before this. */
const MAX_GAMES = 300

const json = (value) => JSON.parse(JSON.stringify(value))
const handOf = (player) => player.hand ?? player.deputies ?? []
const allCards = ({ decks, players }) => [...Object.values(decks).flat(), ...players.flatMap(handOf)].sort()

/** An observation with its functions called, so that two can be compared. */
const spelt = (value) =>
  JSON.parse(
    JSON.stringify(value, (key, field) =>
      typeof field === 'function' && key !== 'objection' ? field() : field,
    ),
  )

/** The same game for this seat, with other decks, rivals' hands, sealed bids and dice. */
function twinOf(match, seat, random) {
  const twin = new Match(match.title, structuredClone(match.position), fairDice(seedFrom('twin'), []))
  const { decks, players, turn } = twin.state
  for (const pile of Object.values(decks)) pile.reverse()
  for (const hand of players.filter((player) => player.seat !== seat).map(handOf)) {
    hand.forEach((card, at) => {
      const pile = decks[deckOf(card)]
      const other = random.below(pile.length)
      if (pile.length > 0) [hand[at], pile[other]] = [pile[other], card]
    })
  }
  for (const bidder of turn.auction?.sealed ? turn.auction.bidders : []) {
    if (bidder.done && bidder.seat !== seat) bidder.bid = bidder.bid === null ? bidder.lowest : null
  }
  return twin
}

/** The kind of a decision, and what rivals are keeping from its seat. */
function situationsOf({ state }, { kind, seat }) {
  const { auction } = state.turn
  if (auction?.sealed && auction.bidders.some(({ done }) => done)) return [kind, 'a sealed answer']
  if (auction) return [kind, auction.sealed ? 'sealed' : 'open']
  return state.players.some((player) => player.seat !== seat && player.deputies?.length)
    ? [kind, 'a rival’s deputies']
    : [kind]
}

function toMeet({ id, briefings }) {
  const auctions = 'auction' in briefings ? ['open', 'sealed', 'a sealed answer'] : []
  return [...Object.keys(briefings), ...auctions, ...(id === 'rat-race' ? ['a rival’s deputies'] : [])]
}

/** With the printed figures, random players never reach Rat Race's outer ring. */
const EASY_RACE = {
  extraStartingCash: 1_000_000,
  cashToMoveUp: 1,
  cashflowToExceed: 0,
  deputyPrice: 5_000,
  'needed.car': 0,
  'needed.flat': 0,
}

function optionsFor(title, game) {
  const auction = 'auction' in title.briefings ? { auction: game % 2 ? 'open' : 'sealed' } : {}
  const options = title.options.parse({ circles: 60, circle: 'round', ...auction })
  return title.id === 'rat-race' && game % 3 > 0
    ? applyFigures(title, options, listChanges(EASY_RACE))
    : options
}

function checkSample(match, question, random) {
  const { title } = match
  const { seat } = question
  const data = json(observationData(match, question))
  const fromServer = toObservation(data)
  expect(spelt(toObservation(deferredData(match, question)))).toEqual(spelt(fromServer))
  expect(spelt(sampleGame(fromServer, 1).observe(seat))).toEqual(spelt(fromServer))

  // As text, since the order of keys could give a secret away too. A sample is made from this and the seed alone.
  const twin = twinOf(match, seat, random)
  const asked = twin.questions.find((each) => each.seat === seat)
  expect(JSON.stringify(observationData(twin, asked))).toBe(JSON.stringify(data))

  const sample = sampleMatch(title, data.known, 'a')
  expect(sampleMatch(title, knownPosition(twin, seat), 'a').position).toEqual(sample.position)
  expect(sampleMatch(title, data.known, 'b').state.decks).not.toEqual(sample.state.decks)
  expect(allCards(sample.state)).toEqual(allCards(match.state))
  expect(sample.decisions.map(({ seat, kind }) => [seat, kind])).toEqual(
    match.decisions.map(({ seat, kind }) => [seat, kind]),
  )
  return sample
}

function playOn(match, random, moves = Infinity) {
  for (; !match.over && moves > 0; moves--) {
    const question = random.pick(match.questions)
    match.play(question.seat, randomBot(new SeatObservation(match, question), random))
  }
}

describe('a position drawn from one observation', () => {
  it.each(titles)(
    'in $id gives that observation back, owes nothing to secrets, and plays to the end',
    (title) => {
      const random = new Random(SEED)
      const checks = new Map(toMeet(title).map((situation) => [situation, 0]))
      const unmet = () => [...checks.keys()].filter((situation) => checks.get(situation) === 0)
      for (let game = 0; unmet().length > 0 && game < MAX_GAMES; game++) {
        const dice = fairDice(seedFrom(`${SEED}:${game}`), [])
        const { match } = Match.start(title, 2 + (game % 5), optionsFor(title, game), dice)
        while (!match.over) {
          const question = random.pick(match.questions)
          const situations = situationsOf(match, question)
          const fewest = Math.min(...situations.map((each) => checks.get(each)))
          if (fewest === 0 || (fewest < SAMPLES_OF_EACH_KIND && random.chance(0.1))) {
            for (const each of situations) checks.set(each, checks.get(each) + 1)
            playOn(checkSample(match, question, random), random, fewest === 0 ? Infinity : 50)
          }
          match.play(question.seat, randomBot(new SeatObservation(match, question), random))
        }
      }
      expect(unmet()).toEqual([])
    },
  )

  it.each([
    ['accept', 1],
    ['refuse', 0],
  ])('asks about a deal made during an auction, and follows the answer %s', (kind, owner) => {
    const { match } = given(manager, { seats: 3, owns: [2] }).when(landsOn(6), declines, bids(2, 3_000))
    const offer = { to: 1, give: { items: ['cell-2'], cash: 0 }, take: { items: [], cash: 5 } }
    const observation = toObservation(json(observationData(match, offerQuestion(0, offer))))
    const game = sampleGame(observation, 1)
    expect(spelt(game.observe(1))).toEqual(spelt(observation))

    game.play(1, { kind })
    for (const seat of [1, 0]) sampleGame(game.observe(seat)).play(seat, { kind: 'pass' })
    for (const seat of [1, 0]) game.play(seat, { kind: 'pass' })
    expect(game.view().deeds.find(({ cell }) => cell === 2).owner).toBe(owner)
    expect(game.decisions).toMatchObject([{ seat: 1, kind: 'turn' }])
  })

  it('knows of every event that has a secret', () => {
    const secret = titles.flatMap(eventKindsOf).filter(({ secrets }) => Object.keys(secrets).length > 0)
    expect([...new Set(secret.map(({ type }) => type))].sort(), 'hide a new one in knownPosition').toEqual([
      'bidSealed',
      'deputiesBought',
      'deputiesReturned',
      'discardsShuffled',
      'exchangeCardDealt',
      'exchangeCardsReturned',
      'shuffled',
    ])
  })

  it('cannot tell a sealed bid from a pass, and draws both', () => {
    const after = (answer) => given(manager, { seats: 3 }).when(landsOn(6), declines, answer).match
    const known = knownPosition(after(bids(1, 3_000)), 2)
    expect(JSON.stringify(knownPosition(after(passes(1)), 2))).toBe(JSON.stringify(known))

    const drawn = Array.from({ length: 30 }, (_, seed) => sampleMatch(manager, known, String(seed))).map(
      ({ state }) => state.turn.auction.bidders[0].bid,
    )
    expect(drawn).toContain(null)
    expect(new Set(drawn).size).toBeGreaterThan(5)
    for (const bid of drawn) if (bid !== null) expect(() => after(bids(1, bid))).not.toThrow()
  })
})
