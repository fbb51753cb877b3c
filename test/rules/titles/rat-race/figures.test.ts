import { expect, it } from 'vitest'
import { SeatObservation } from '../../../../src/rules/bots/bot.js'
import { playOut } from '../../../../src/rules/bots/play-out.js'
import { applyFigures, listChanges } from '../../../../src/rules/engine/house-rules.js'
import { printedEdition } from '../../../../src/rules/titles/rat-race/edition.js'
import { ratRace } from '../../../../src/rules/titles/rat-race/index.js'
import { textsUnder } from '../../../support/figures.js'
import { buys, CARD, CELL, drew, given, landedOn, sheetOf } from './given.js'

const under = (figures, fields = {}) => ({ options: { figures }, ...fields })
const [short] = ratRace.presets

it('draws up the sheet from a game’s own figures', () => {
  const figures = { 'card.men.loader.salary': 1_400, 'upkeep.car': 1, childUpkeep: 20, extraStartingCash: 5 }
  const game = given(under(figures, { owns: [CARD.car], children: 2 })).expect({ cash: 1_115 })
  expect(sheetOf(game).cashflow).toBe(1_079)
})

it('starts a profession that does not pay its way with no cash', () => {
  given(under({ 'card.men.loader.salary': 0 })).expect({ cash: 0 })
})

it('pays and charges a game’s own sums', () => {
  landedOn(CELL.wedding, under({ weddingCost: 60, debtLimit: 50 }, { cash: 10 })).expect({ debt: 50 })
  landedOn(CELL.wedding, under({ weddingCost: 61, debtLimit: 50 }, { cash: 10 })).expectEvents({
    type: 'startedAgain',
  })
  landedOn(125, under({ taxPercent: 33 }, { cash: 101 })).expect({ cash: 67 })
  drew(CARD.seeds, under({ [`card.${CARD.seeds}.amount`]: 10, [`card.${CARD.seeds}.income`]: 9 }))
    .when(buys)
    .expect({ cash: 100, assets: [{ card: CARD.seeds, cost: 10, income: 9 }] })
})

it('moves up and wins at its own thresholds', () => {
  const ready = { employed: false, owns: [CARD.car, CARD.toilet] }
  const lacks = sheetOf(
    given(under({ ...short.figures, 'needed.car': 2 }, { ...ready, cash: 249_999 })),
  ).lacksToMoveUp
  expect(lacks).toEqual([
    { need: 'car', sum: null },
    { need: 'cash', sum: 1 },
  ])
  expect(sheetOf(landedOn(23, under(short.figures, { ...ready, cash: 249_999 }))).ring).toBe('outer')
  const game = landedOn(79, under({ ...short.figures, 'cell.79.price': 40 }, { cash: 100 })).when(buys)
  expect(game.state.result.reason).toBe('victory')
  expect(game.state.result.standings[0]).toMatchObject({ seat: 0, netWorth: 100 })
})

it('shows each sum on the sectors that it is about', () => {
  const kindsOf = (key) => printedEdition.figures.find((figure) => figure.key === key).cells
  for (const [key, kind] of Object.entries({
    weddingCost: 'wedding',
    childBenefit: 'child',
    deputyPrice: 'deputy',
    taxPercent: 'tax',
  })) {
    expect(kindsOf(key)).toEqual(
      printedEdition.cells.filter((cell) => cell.kind === kind).map(({ index }) => index),
    )
  }
})

it('has a bot that turns down land which a changed market would buy at a loss', () => {
  const offers = printedEdition.market.cards.filter(({ commodity }) => commodity === 'countryLand')
  const choice = (figures) => {
    const { match } = drew(CARD.field, under(figures, { cash: 90_000 }))
    return ratRace.strategy(new SeatObservation(match, match.questions[0])).kind
  }
  const slump = Object.fromEntries(offers.map(({ id }) => [`card.${id}.amount`, 50]))
  expect([{}, slump].map(choice)).toEqual(['buy', 'decline'])
})

it('words its cells, cards and rules with them', () => {
  const figures = {
    weddingCost: 333,
    'upkeep.car': 77,
    'creditPayments.car': 51,
    cashToMoveUp: 654,
    'needed.plane': 0,
  }
  for (const { note, card, rules } of textsUnder(ratRace, figures)) {
    expect(note(CELL.wedding)).toContain('333')
    expect(card(CARD.car)).toMatch(/77.*51/)
    expect(rules).toContain('654')
    expect(rules).not.toMatch(/plane|самолёт/)
  }
})

it('has a short preset that four standard bots win in about 80 rounds', () => {
  const options = applyFigures(ratRace, ratRace.options.parse(short.options), listChanges(short.figures))
  const trial = { title: ratRace, options, bots: Array(4).fill(ratRace.strategy) }
  const games = Array.from({ length: 15 }, (_, game) => playOut({ ...trial, seed: `short:${game}` }).state)
  expect(games.map(({ result }) => result.reason)).toEqual(Array(15).fill('victory'))
  const median = games.map(({ round }) => round).toSorted((a, b) => a - b)[7]
  expect(median).toBeGreaterThan(60)
  expect(median).toBeLessThan(100)
})
