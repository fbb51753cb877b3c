import { describe, expect, it } from 'vitest'
import { business } from '../../../../src/rules/titles/business/index.js'
import { ALL_PLOTS } from './setup.js'

const {
  cells,
  plots,
  chance: chanceDeck,
  lottery: lotteryDeck,
} = business.components(business.options.parse({}))
const sum = (figures) => figures.reduce((total, figure) => total + figure, 0)
const indexesOf = (kind) => cells.filter((cell) => cell.kind === kind).map(({ index }) => index)
const copies = (deck, kind) => sum(deck.cards.map((card) => (!kind || card.kind === kind ? card.count : 0)))
const amounts = (deck, kind) => deck.cards.filter((card) => card.kind === kind).map(({ amount }) => amount)

describe('the board', () => {
  it('has 40 cells, each in a place of its own, with the special ones where they are printed', () => {
    expect(new Set(cells.map(({ place }) => `${place.x} ${place.y}`)).size).toBe(40)
    expect(['start', 'insurer', 'currencyExchange', 'taxOffice'].map(indexesOf)).toEqual([
      [0],
      [10],
      [20],
      [30],
    ])
    expect(indexesOf('chance')).toEqual([5, 15, 25, 35])
    expect(indexesOf('lottery')).toEqual([3, 8, 13, 18, 23, 28, 33, 38])
    expect(cells.filter(({ note }) => !note)).toEqual([])
  })

  it('has eight colours of three plots', () => {
    expect(indexesOf('plot')).toEqual(ALL_PLOTS)
    expect(plots.map(({ group }) => group).join('')).toBe('AAABBBCCCDDDEEEFFFGGGHHH')
    expect(new Set(plots.map(({ colour }) => colour)).size).toBe(8)
  })

  it('has prices that rise by 400, but for cell 36', () => {
    plots.forEach(({ index, price }, nth) => expect(price).toBe(index === 36 ? 8_400 : 1_000 + 400 * nth))
  })

  it('has the printed rents', () => {
    plots.forEach(({ rents }, nth) => {
      expect(rents.slice(1)).toEqual([
        900 + 300 * nth,
        1_900 + 600 * nth,
        4_000 + 1_200 * nth,
        8_000 + 2_400 * nth,
      ])
    })
    expect(sum(plots.map(({ rents }) => rents[0]))).toBe(27_350)
    expect([1, 19, 39].map((cell) => cells[cell].rents[0])).toEqual([200, 1_100, 2_050])
  })

  it('BIZ-24 prices branches and enterprises by colour', () => {
    const firsts = plots.filter((_, nth) => nth % 3 === 0)
    expect(firsts.map(({ buildingPrice }) => buildingPrice / 1_000)).toEqual([4, 5, 7, 8, 10, 11, 13, 14])
    expect(firsts.map(({ enterprisePrice }) => enterprisePrice / 100)).toEqual([
      16, 30, 44, 60, 73, 88, 102, 117,
    ])
  })

  it('BIZ-37 has tickets from 150 to 500', () => {
    expect(indexesOf('lottery').map((cell) => -cells[cell].amount)).toEqual([
      150, 300, 250, 300, 350, 400, 450, 500,
    ])
  })
})

describe('the decks', () => {
  it('BIZ-35 Chance holds incomes, losses, dollars, reliefs, an audit, a disaster and moves', () => {
    expect(copies(chanceDeck)).toBe(21)
    expect(amounts(chanceDeck, 'receive')).toEqual([10_000, 25_000])
    expect(amounts(chanceDeck, 'pay')).toEqual([5_000, 7_000, 10_000, 15_000])
    expect(amounts(chanceDeck, 'dollars')).toEqual([4_000, 10_000])
    const kinds = ['measure', 'audit', 'disaster', 'advanceTo', 'forward', 'back']
    expect(kinds.map((kind) => copies(chanceDeck, kind))).toEqual([3, 1, 1, 2, 1, 1])
  })

  it('BIZ-38 BIZ-39 of the 30 Lottery cards, 20 win nothing', () => {
    expect([copies(lotteryDeck), copies(lotteryDeck, 'noWin')]).toEqual([30, 20])
    expect(amounts(lotteryDeck, 'receive')).toEqual([5_000, 15_000])
    expect(amounts(lotteryDeck, 'dollars')).toEqual([1_000, 6_000])
    expect(['branches', 'enterprise', 'patent'].map((kind) => copies(lotteryDeck, kind))).toEqual([2, 1, 1])
  })
})
