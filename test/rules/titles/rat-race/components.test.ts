import { expect, it } from 'vitest'
import { ratRace } from '../../../../src/rules/titles/rat-race/index.js'
import { opening } from './given.js'

const { cells, decks } = ratRace.components({})
const copies = (id) =>
  decks.find((deck) => deck.id === id).cards.flatMap((card) => Array(card.count).fill(card))
const sum = (items, field) => items.reduce((total, item) => total + (item[field] ?? 0), 0)
const tally = (items, field) =>
  items.reduce((counts, item) => ({ ...counts, [item[field]]: (counts[item[field]] ?? 0) + 1 }), {})
const indexesOf = (kind) => cells.filter((cell) => cell.kind === kind).map(({ index }) => index)

it('RAT-01 the eight decks and the professions are shuffled, at full size', () => {
  const sizes = {
    small: 40,
    medium: 50,
    large: 50,
    expenses: 124,
    chance: 100,
    market: 100,
    purchases: 100,
    deputies: 75,
    women: 16,
    men: 16,
  }
  const shuffles = opening().events.filter(({ type }) => type === 'shuffled')
  expect(Object.fromEntries(shuffles.map(({ deck, cards }) => [deck, cards.length]))).toEqual(sizes)
  for (const { cards } of decks) expect(new Set(cards.map(({ id }) => id)).size).toBe(cards.length)
})

it('RAT-05 there are 78 inner cells and 74 outer ones, and tokens begin on the inner Start', () => {
  expect(tally(cells.slice(0, 78), 'kind')).toEqual({
    start: 1,
    business: 11,
    purchases: 8,
    chance: 15,
    expenses: 18,
    market: 14,
    bankruptcy: 1,
    payday: 4,
    wedding: 2,
    rest: 1,
    child: 1,
    divorce: 1,
    fired: 1,
  })
  expect(tally(cells.slice(78), 'kind')).toEqual({
    start: 1,
    whim: 22,
    purchases: 10,
    business: 9,
    market: 10,
    chance: 12,
    bankruptcy: 1,
    profit: 4,
    deputy: 4,
    tax: 1,
  })
  expect(indexesOf('start')).toEqual([0, 78])
  expect([...indexesOf('payday'), ...indexesOf('profit')]).toEqual([23, 38, 62, 77, 99, 114, 136, 151])
  opening().expect({ position: 0 }).expect({ position: 0 }, 1)
})

it('draws each ring as a closed path, the inner within the outer, with no overlap', () => {
  const places = cells.map(({ place }) => place)
  expect(new Set(places.map(({ x, y }) => `${x} ${y}`)).size).toBe(152)
  for (const ring of [places.slice(0, 78), places.slice(78)]) {
    const gaps = ring.map(({ x, y }, at) => Math.abs(x - ring.at(at - 1).x) + Math.abs(y - ring.at(at - 1).y))
    expect(new Set(gaps)).toEqual(new Set([1]))
  }
  expect(places.slice(0, 78).every(({ x, y }) => x > 0 && x < 19 && y > 0 && y < 18)).toBe(true)
})

it('holds the right mix of cards', () => {
  expect(tally(copies('chance'), 'kind')).toEqual({
    corruptBusiness: 9,
    deal: 4,
    cityLand: 5,
    oddJob: 22,
    countryLand: 24,
    house: 16,
    shares: 20,
  })
  expect(tally(copies('market'), 'kind')).toEqual({
    offer: 61,
    companyBankruptcy: 3,
    expansion: 24,
    reElection: 1,
    appointment: 3,
    political: 8,
  })
  expect(tally(copies('purchases'), 'kind')).toEqual({ car: 26, flat: 26, cottage: 16, yacht: 16, plane: 16 })
  expect(tally(copies('expenses'), 'payer')).toEqual({
    anyone: 35,
    housekeeper: 21,
    man: 6,
    husband: 2,
    parent: 29,
    carOwner: 19,
    flatOwner: 10,
    homeOwner: 2,
  })
  expect(tally(copies('deputies'), 'name')).toEqual({ ok: 37, useless: 38 })
})

it.each([
  ['small', 'amount', 56_000],
  ['small', 'income', 29_950],
  ['medium', 'amount', 11_060_000],
  ['medium', 'income', 602_500],
  ['large', 'amount', 114_900_000],
  ['large', 'income', 9_390_000],
  ['expenses', 'amount', 44_840],
  ['chance', 'amount', 11_585_035],
  ['chance', 'deputies', 29],
  ['chance', 'max', 319_000],
  ['market', 'amount', 3_284_538],
  ['purchases', 'amount', 439_642_000],
  ['women', 'amount', 4_260],
  ['men', 'amount', 6_120],
])('the %s deck’s figures for %s add up to %d', (deck, field, total) => {
  expect(sum(copies(deck), field)).toBe(total)
})

it('RAT-R17 each of the 22 whims has its own price', () => {
  expect(sum(cells, 'price')).toBe(123_800_000)
  expect(cells[78 + 63]).toMatchObject({ name: { en: 'Space flight' }, price: 20_000_000 })
})
