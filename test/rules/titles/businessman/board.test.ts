import { expect, it } from 'vitest'
import { editionFor } from '../../../../src/rules/titles/businessman/edition.js'

const { cells, holdings } = editionFor({})

const ofKind = (kind) => cells.filter((cell) => cell.kind === kind)
const indexes = (some) => some.map(({ index }) => index)
const total = (figures) => figures.reduce((sum, figure) => sum + figure, 0)

it('BMN-09 BMN-R7 has eight groups of three plots, each on one side, and each colour twice', () => {
  const firsts = [1, 6, 11, 16, 21, 26, 32, 37].map((cell) => cells[cell])
  expect(firsts.map(({ siblings }) => siblings.join())).toEqual([
    ...['1,3,5', '6,8,9', '11,13,15', '16,18,19'],
    ...['21,22,24', '26,28,29', '32,34,35', '37,38,39'],
  ])
  const printed = firsts.map(({ colour }) => colour)
  expect(new Set(printed).size).toBe(4)
  expect(printed.slice(4)).toEqual(printed.slice(0, 4))
  for (const firm of ofKind('firm')) expect(firm.siblings).toEqual([firm.index])
})

it('prints the figures of the plots', () => {
  const plots = ofKind('plot')
  expect(total(plots.map(({ price }) => price))).toBe(480_000)
  expect([0, 1, 2].map((level) => total(plots.map(({ rents }) => rents[level])))).toEqual([
    90_600, 626_900, 1_984_000,
  ])
  expect(plots.filter((_, at) => at % 3 === 0).map(({ buildingPrice }) => buildingPrice / 1_000)).toEqual([
    10, 5, 20, 10, 15, 20, 15, 5,
  ])
  expect(cells[29]).toMatchObject({ price: 34_000, rents: [6_500, 55_000, 180_000] })
  expect(cells[26].rents).toEqual(cells[24].rents)
})

it('BMN-47 has nine firms abroad', () => {
  const firms = ofKind('firm')
  expect(indexes(firms)).toEqual([42, 43, 44, 45, 46, 48, 53, 54, 55])
  expect([42, 48, 55].map((cell) => cells[cell].name.ru)).toEqual(['Сони', 'Боинг', 'Полидор'])
  expect(total(firms.map(({ price }) => price))).toBe(1_675_000)
  expect(total(firms.map(({ rents }) => rents[0]))).toBe(836_000)
})

it('has its special cells where they are printed, each with a note', () => {
  expect(cells).toHaveLength(66)
  expect(indexes(ofKind('surprise'))).toEqual([7, 14, 36])
  expect(indexes(ofKind('notice'))).toEqual([4, 17, 27])
  expect(indexes(ofKind('motorway'))).toEqual([56, 57, 59, 62, 64])
  expect(holdings).toHaveLength(34)
  expect(indexes(cells.filter(({ note }) => !note))).toEqual(indexes(holdings).filter((cell) => cell !== 47))
})

it('draws no cell over another, and the ring abroad and the motorway inside the big ring', () => {
  const squares = cells.flatMap(({ place: { x, y, width, height } }) =>
    Array.from({ length: width * height }, (_, at) => [x + (at % width), y + Math.floor(at / width)]),
  )
  expect(new Set(squares.map(String)).size).toBe(squares.length)
  expect(
    squares
      .slice(40)
      .flat()
      .filter((at) => at < 1 || at > 9),
  ).toEqual([])
})
