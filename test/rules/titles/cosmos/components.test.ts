import { describe, expect, it } from 'vitest'
import { cosmos } from '../../../../src/rules/titles/cosmos/index.js'

const { cells, decks } = cosmos.components(cosmos.options.parse({}))
const where = (kind) => cells.filter((cell) => cell.kind === kind).map(({ index }) => index)

describe('the board', () => {
  it('has 14 planets, priced from 50 to 700 in steps of 50, each renting for a fifth', () => {
    const planets = cells.filter(({ kind }) => kind === 'planet')
    expect(planets.map(({ price }) => price / 50)).toEqual([2, 3, 4, 6, 5, 12, 7, 1, 11, 9, 14, 13, 10, 8])
    for (const { price, rents } of planets) expect(rents).toEqual([price / 5])
  })

  it('COS-R17 has 28 cells, of which Amazons is not one', () => {
    expect(cells).toHaveLength(28)
    expect(['start', 'casino', 'pirates', 'police'].map(where)).toEqual([[0], [7], [14], [21]])
    expect(['agency', 'blackHole', 'astrologer'].map(where)).toEqual([
      [2, 15],
      [8, 19],
      [10, 24],
    ])
    expect(where('fortune')).toEqual([3, 12, 17, 27])
  })

  it('is drawn as a square without overlaps, and explains every special cell', () => {
    const spots = cells.map(({ place }) => `${place.x},${place.y}`)
    expect(new Set(spots).size).toBe(28)
    expect([0, 7, 14, 21].map((corner) => spots[corner])).toEqual(['7,7', '0,7', '0,0', '7,0'])
    expect(cells.filter(({ note }) => !note).map(({ index }) => index)).toEqual(where('planet'))
  })
})

describe('the decks', () => {
  const [fortune, astrologer] = decks.map(({ cards }) =>
    cards.flatMap((card) => Array(card.count).fill(card)),
  )
  const sums = (cards, kind) => cards.filter((card) => card.kind === kind).map(({ amount }) => amount)

  it('COS-40 Fortune holds 15 cards', () => {
    expect(fortune).toHaveLength(15)
    expect(sums(fortune, 'receive')).toEqual([100, 100, 150, 200, 200, 250, 300])
    expect(sums(fortune, 'pay')).toEqual([100, 250, 300])
  })

  it('COS-40 Astrologer holds 15 cards', () => {
    expect(astrologer).toHaveLength(15)
    expect(sums(astrologer, 'gold')).toEqual([100, 200, 400, undefined])
    expect(sums(astrologer, 'receive')).toEqual([200])
    expect(sums(astrologer, 'pay')).toEqual([150, 250, 300])
  })
})
