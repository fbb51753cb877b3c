import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { defineEdition } from '../../../src/rules/engine/edition.js'
import { sumFigure } from '../../../src/rules/engine/figures.js'
import {
  applyFigures,
  changedFigures,
  labelOf,
  listChanges,
  presetOptions,
} from '../../../src/rules/engine/house-rules.js'
import { narratorFor } from '../../../src/rules/engine/narrator.js'
import { LANGUAGES } from '../../../src/rules/engine/text.js'
import { titleNamed, titles } from '../../../src/rules/titles/index.js'

/** A line for each figure of 1.0.0: its edition, its key and its value. Add lines for new figures, and change none. */
const FROZEN = readFileSync(new URL('printed-figures.txt', import.meta.url), 'utf8')
  .trim()
  .split(/\r?\n/)

const editions = [
  ...titles.map((title) => ({ name: title.id, title, options: title.options.parse({}) })),
  {
    name: 'odessa',
    title: titleNamed('manager'),
    options: titleNamed('manager').options.parse({ edition: 'odessa' }),
  },
]

describe.each(editions)('the figures of $name', ({ name, title, options }) => {
  const { figures } = title.components(options)

  it('are those that were released', () => {
    const lines = figures.map(({ key, printed }) => `${name} ${key} ${printed}`)
    expect(lines.sort()).toEqual(FROZEN.filter((line) => line.startsWith(`${name} `)).sort())
  })

  it('have keys of their own, printed values within their bounds, and distinct labels in both languages', () => {
    expect(new Set(figures.map(({ key }) => key)).size).toBe(figures.length)
    expect(
      figures.filter(({ min, printed, max }) => !(min <= printed && printed <= max && min < max)),
    ).toEqual([])
    const [russian, english] = LANGUAGES.map((language) => {
      const { tell } = narratorFor(title, options, [], language)
      return figures.map((figure) => tell(labelOf(figure)))
    })
    for (const labels of [russian, english]) expect(new Set(labels).size).toBe(figures.length)
    expect(russian.filter((label) => !/[а-я]/.test(label) || /undefined|NaN/.test(label))).toEqual([])
    expect(english.filter((label) => /[а-я]|undefined|NaN/.test(label))).toEqual([])
  })

  it('all reach the board and the decks, whose cards keep their ids', () => {
    const changes = figures
      .filter(({ key, printed }) => /^(cell|card)\./.test(key) && printed > 0)
      .map(({ key, printed, max }) => ({ key, value: Math.min(max, printed + 1) }))
    const [before, after] = [options, applyFigures(title, options, changes)].map(title.components)
    const cards = ({ decks }) => decks.flatMap((deck) => deck.cards)
    const plusOne = (value) => (value ? value + 1 : value)
    expect(after.cells.map(({ price, rents, buildingPrice }) => [price, buildingPrice, rents])).toEqual(
      before.cells.map(({ price, rents, buildingPrice }) => [
        plusOne(price),
        plusOne(buildingPrice),
        rents?.map(plusOne),
      ]),
    )
    expect(cards(after).map(({ id, count }) => [id, count])).toEqual(
      cards(before).map(({ id, count }) => [id, count + 1]),
    )
  })
})

it.each(titles.flatMap((title) => (title.presets ?? []).map((preset) => [preset.id, title, preset])))(
  'the preset %s changes each figure that it names',
  (_id, title, preset) => {
    const changed = changedFigures(title, presetOptions(title, preset))
    expect(changed.map(({ key, value }) => ({ key, value }))).toEqual(
      expect.arrayContaining(listChanges(preset.figures)),
    )
  },
)

it('keeps only the hundred editions that were used last, however many games hold their options', () => {
  let built = 0
  const editionFor = defineEdition((figures) => {
    built++
    return { cells: [], decks: [], ...figures.read({ fee: sumFigure(['Плата', 'Fee'], 0) }) }
  })
  const games = Array.from({ length: 101 }, (_, index) => ({ figures: { fee: index + 1 } }))
  expect(games.map((options) => editionFor(options).fee)).toEqual(games.map(({ figures }) => figures.fee))
  editionFor(structuredClone(games[1]))
  expect(built).toBe(101)
  expect(editionFor(games[0]).fee).toBe(1)
  expect(built).toBe(102)
})
