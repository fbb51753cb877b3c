import { expect, it } from 'vitest'
import { narratorFor } from '../../../../src/rules/engine/narrator.js'
import { LANGUAGES } from '../../../../src/rules/engine/text.js'
import { editionFor } from '../../../../src/rules/titles/empire/edition.js'
import { empire } from '../../../../src/rules/titles/empire/index.js'

const { cells, objects, xFactor, contact, zone } = editionFor({})
const decks = { xFactor, contact, zone }

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0)
const indexesOf = (matches) => cells.filter(matches).map(({ index }) => index)
const planets = objects.filter(({ kind }) => kind === 'planet')
const copiesOf = ({ cards }) => Object.fromEntries(cards.map(({ name, count }) => [name, count]))

it('has its special cells where the board prints them', () => {
  const expected = {
    ...{ base: [4, 14, 23, 33], tower: [12, 25], xFactor: [1, 17, 31], contact: [6, 21, 36] },
    ...{ collapse: [3], anabiosis: [9], zone: [28], chronoclasm: [34], sector: [42, 43, 44, 45] },
    ...{ spaceport: [38], nullTransition: [39], mindSwap: [40], antiworld: [41] },
  }
  expect(cells).toHaveLength(46)
  for (const [kind, indexes] of Object.entries(expected))
    expect(indexesOf((cell) => cell.kind === kind)).toEqual(indexes)
})

it('EMP-11 planets of one colour form a system', () => {
  const colours = [...new Set(planets.map(({ colour }) => colour))]
  const systems = colours.map((colour) => indexesOf((cell) => cell.colour === colour))
  // prettier-ignore
  expect(systems).toEqual([[0, 2], [5, 7, 8], [10, 11, 13], [15, 16, 18], [19, 20, 22], [24, 26, 27], [29, 30, 32], [35, 37]])
  for (const system of systems) for (const index of system) expect(cells[index].siblings).toEqual(system)
})

it('has the printed prices and freights', () => {
  const freights = [0, 1, 2, 3, 4].map((rockets) => sum(planets.map(({ rents }) => rents[rockets])))
  expect(sum(objects.map(({ price }) => price))).toBe(5_730)
  expect(sum(planets.map(({ buildingPrice }) => buildingPrice))).toBe(2_750)
  expect(freights).toEqual([410, 2_110, 4_450, 8_910, 13_650])
  expect(cells[37]).toMatchObject({ name: { ru: 'Лем' }, price: 400, rents: [40, 190, 400, 850, 1_300] })
})

it('has three decks of 14 cards', () => {
  expect(Object.values(decks).map((deck) => sum(Object.values(copiesOf(deck))))).toEqual([14, 14, 14])
  expect(copiesOf(decks.xFactor)).toEqual({
    ...{ 'receive-20': 1, 'receive-30': 1, 'receive-40': 1, 'receive-100': 1, 'receive-150': 1 },
    ...{ 'receive-200': 1, 'pay-20': 1, 'pay-30': 1, 'pay-40': 1, 'pay-50': 2 },
    ...{ 'collect-20': 1, 'forward-6': 1, seize: 1 },
  })
  expect(copiesOf(decks.contact)).toEqual({
    ...{ 'receive-20': 1, 'receive-50': 2, 'receive-60': 1, 'receive-80': 1 },
    ...{ 'pay-20': 2, 'pay-60': 1, 'pay-70': 2, 'pay-150': 1, 'collect-10': 1, coin: 1, seize: 1 },
  })
  expect(copiesOf(decks.zone)).toEqual({
    ...{ 'forward-5': 1, 'back-3': 1, 'nearest-base': 1, 'advance-to-7': 1, 'advance-to-35': 1 },
    ...{ 'back-to-16': 1, 'to-spaceport': 2, 'to-anabiosis': 1, 'miss-2': 2 },
    ...{ acceleration: 1, inertioid: 1, sabotage: 1 },
  })
})

it('EMP-R30 no run of cards ends a move on Collapse, so only a roll has to set it off', () => {
  const onRing = (cell) => (cell + 38) % 38
  const destinationOf = (card, from) => {
    if (card.kind === 'forward') return onRing(Math.min(from, 37) + card.steps)
    if (card.kind === 'back') return from === 38 ? from : onRing(from - card.steps)
    if (card.kind === 'nearestBase') return [4, 14, 23, 33].find((base) => base > from) ?? 4
    return card.cell
  }
  const reached = new Set()
  // One roll draws fewer cards than a deck holds, so only a card with copies comes up twice.
  const explore = (cell, unused) => {
    const situation = `${cell} ${unused.map(({ name }) => name)}`
    if (reached.has(situation)) return
    reached.add(situation).add(cell)
    for (const card of unused) {
      if (card.id.startsWith('x-factor') && cells[cell].kind !== 'xFactor') continue
      explore(destinationOf(card, cell), card.count > 1 ? unused : unused.filter((each) => each !== card))
    }
  }
  const all = Object.values(decks).flatMap(({ cards }) => cards)
  const moving = all.filter((card) => destinationOf(card, 0) !== undefined)
  explore(28, moving)
  expect([reached.has(2), reached.has(3)]).toEqual([true, false])
})

it('draws no cell over another, and the inner ones inside the ring', () => {
  const squaresOf = ({ place: { x, y, width, height } }) =>
    Array.from({ length: width * height }, (_, n) => [x + (n % width), y + Math.floor(n / width)])
  const squares = cells.flatMap(squaresOf).map(String)
  expect(new Set(squares).size).toBe(squares.length)
  const inside = ([x, y]) => x > 0 && x < 9 && y > 0 && y < 10
  expect(indexesOf((cell) => squaresOf(cell).every(inside))).toEqual([38, 39, 40, 41, 42, 43, 44, 45])
})

it.each(LANGUAGES)('explains every cell but a plain planet, in %s', (language) => {
  const narrator = narratorFor(empire, empire.options.parse({}), [], language)
  for (const { note } of cells.filter(({ kind, index }) => kind !== 'planet' || [0, 37].includes(index)))
    expect(narrator.tell(note)).toMatch(/^(?!.*undefined).+\.$/)
})
