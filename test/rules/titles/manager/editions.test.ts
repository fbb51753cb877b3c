import { describe, expect, it } from 'vitest'
import { manager } from '../../../../src/rules/titles/manager/index.js'
import { bids, does, given, rolls } from '../../../support/scenario.js'
import { declines, landsOn } from './moves.js'

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0)
const figuresOf = ({ price, rents, buildingPrice }) => [price, ...rents, buildingPrice]
const SIGNS = {
  start: '>',
  income: '+',
  fine: '-',
  surprise: '?',
  notice: '!',
  exchange: 'x',
  rest: '.',
  broker: 'b',
}

/* The totals were added up from the transcription of the printed game, apart from the source. */
const EDITIONS = [
  {
    edition: 'leningrad',
    ring: '>AA+A?BB!B xCC+C?DD!D .E-EE?FF!F bG+GG?H!HH',
    columns: [480_000, 61_800, 224_500, 685_000, 1_560_000, 2_377_000, 300_000],
    weightedByCell: 145_798_100,
    spots: [
      [1, 'Пр. Победа', [5_000, 100, 1_000, 3_000, 9_000, 20_000, 5_000]],
      [31, 'Юбилей', [29_000, 3_900, 14_000, 34_000, 90_000, 130_000, 20_000]],
      [39, 'Электросила', [35_000, 5_000, 20_000, 75_000, 150_000, 200_000, 20_000]],
    ],
    decks: {
      surprise: {
        cards: 48,
        advances: 26,
        receive: 20_000,
        pay: 39_500,
        release: 2,
        toExchange: 2,
        repairs: 3,
      },
      notice: {
        cards: 48,
        advances: 14,
        receive: 166_000,
        pay: 104_000,
        release: 1,
        toExchange: 2,
        repairs: 2,
      },
    },
  },
  {
    edition: 'odessa',
    ring: '>AA+A?BB!B xCC-C?DD!D .E+EE?F!FF bG-GG?H!HH',
    columns: [480_000, 62_100, 220_500, 685_000, 1_560_000, 2_397_000, 300_000],
    weightedByCell: 145_825_300,
    spots: [
      [7, 'Стадион ЧМП', [11_000, 1_200, 5_000, 15_000, 35_000, 85_000, 5_000]],
      [17, 'Театр им. Иванова', [18_000, 2_300, 3_000, 26_000, 55_000, 85_000, 10_000]],
      [39, 'Припортовый', [34_000, 4_500, 17_000, 60_000, 140_000, 180_000, 20_000]],
    ],
    decks: {
      surprise: {
        cards: 20,
        advances: 10,
        receive: 51_000,
        pay: 2_000,
        release: 0,
        toExchange: 1,
        repairs: 0,
      },
      notice: { cards: 20, advances: 3, receive: 78_000, pay: 51_000, release: 1, toExchange: 1, repairs: 2 },
    },
  },
]

describe.each(EDITIONS)(
  'the $edition edition',
  ({ edition, ring, columns, weightedByCell, spots, decks }) => {
    const box = manager.components(manager.options.parse({ edition }))
    const plots = box.cells.filter(({ kind }) => kind === 'plot')

    it('MGR-R1 has its own ring of 40 cells', () => {
      expect(box.cells.map(({ kind, group }) => group ?? SIGNS[kind]).join('')).toBe(ring.replaceAll(' ', ''))
    })

    it('MGR-R1 has its own prices and rents, likely misprints included', () => {
      expect(columns.map((_, column) => sum(plots.map((plot) => figuresOf(plot)[column])))).toEqual(columns)
      expect(sum(plots.map((plot) => plot.index * sum(figuresOf(plot))))).toBe(weightedByCell)
      expect(spots.map(([cell]) => [cell, box.cells[cell].name.ru, figuresOf(box.cells[cell])])).toEqual(
        spots,
      )
    })

    it.each(['surprise', 'notice'])('MGR-28 deals every %s card, duplicates included', (deck) => {
      const printed = box.decks.find(({ id }) => id === deck).cards
      const pile = given(manager, { options: { edition } }).state.decks[deck]
      const ofKind = (wanted) =>
        pile.map((card) => printed.find(({ id }) => id === card)).filter(({ kind }) => kind === wanted)
      expect({
        cards: pile.length,
        advances: ofKind('advanceTo').length,
        receive: sum(ofKind('receive').map(({ amount }) => amount)),
        pay: sum(ofKind('pay').map(({ amount }) => amount)),
        release: ofKind('release').length,
        toExchange: ofKind('toExchange').length,
        repairs: ofKind('repairs').length,
      }).toEqual(decks[deck])
    })
  },
)

describe('choosing an edition', () => {
  const inOdessa = (rest = {}) => given(manager, { options: { edition: 'odessa' }, ...rest })

  it('MGR-R1 Leningrad is the default, and Odessa the only other', () => {
    expect(manager.options.parse({}).edition).toBe('leningrad')
    expect(manager.options.safeParse({ edition: 'moscow' }).success).toBe(false)
  })

  it('MGR-R1 in Odessa the starting cash, Start and the Exchange fee are tenfold', () => {
    inOdessa().expect({ cash: 200_000 }).when(landsOn(0)).expect({ cash: 220_000 })
    inOdessa({ position: 10, held: { attempts: 0 } })
      .when(does('payFee'))
      .expect({ cash: 195_000 })
    inOdessa({ position: 10, held: { attempts: 2 } })
      .when(rolls(4, 6))
      .expect({ cash: 195_000 })
  })

  it('MGR-R1 in Odessa the money cells and the bidding step are the same', () => {
    inOdessa().when(landsOn(22), landsOn(13)).expect({ cash: 220_000 }).expect({ cash: 180_000 }, 1)
    inOdessa().when(landsOn(6), declines, bids(1, 500), bids(0, 9_000)).expect({ cash: 199_000 })
  })
})
