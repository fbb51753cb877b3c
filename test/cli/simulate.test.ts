import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { simulateCommand } from '../../src/cli/simulate.js'

/** Runs a few short games, and returns what was printed. An error is thrown, with its message. */
function simulate(...words) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined)
  try {
    simulateCommand()
      .exitOverride()
      .configureOutput({ writeErr: () => undefined })
      .parse(['--games', '4', '--circles', '5', ...words], { from: 'user' })
    return log.mock.calls.join('\n')
  } finally {
    log.mockRestore()
  }
}

const reportOf = (...words) => ({ ...JSON.parse(simulate(...words, '--json')), seconds: 0 })
const sum = (figures) => figures.reduce((total, figure) => total + figure, 0)

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'makler-simulate-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}

it('prints a table', () => {
  const table = simulate('cosmos', '--bot', 'standard')
  expect(table).toMatch(/^4 of 4 games finished/)
  expect(table).toMatch(/Length in rounds\n {2}min +5\n/)
  expect(table).toMatch(/Wins by order of play\n {2}1 +[\d.]+%/)
  expect(table).toMatch(/Wins by bot\n {2}standard +100\.0% +\(95% confidence interval: 51\.0% to 100\.0%\)/)
  expect(table).toMatch(/14 Pirates +[\d.]+%/)
})

it('prints JSON whose figures add up', () => {
  const report = reportOf('cosmos', '--players', '3', '--bot', 'standard,random')
  expect(report).toMatchObject({ games: 4, finished: 4, rounds: { max: 5 } })
  expect(report.winsByOrder).toHaveLength(3)
  expect(sum(report.winsByOrder)).toBeCloseTo(4)
  expect(report.winsByBot.standard + report.winsByBot.random).toBeCloseTo(4)
  expect(sum(report.landings.map(({ percent }) => percent))).toBeCloseTo(100, 1)
})

it('plays the same games for the same seed and options only', () => {
  const report = reportOf('cosmos')
  expect(reportOf('cosmos')).toEqual(report)
  expect(reportOf('cosmos', '--seed', 'other')).not.toEqual(report)
  expect(reportOf('cosmos', '--option', 'auction=open', '--option', 'loan=false')).not.toEqual(report)
})

it('draws every cell with its share of landings', () => {
  const file = join(scratchFolder(), 'board.svg')
  const { landings } = reportOf('cosmos', '--svg', file)
  const svg = readFileSync(file, 'utf8')
  expect(svg).toMatch(/^<svg [^]*<\/svg>\n$/)
  expect(svg).toContain('<title>14. Pirates</title>')
  expect(svg.match(/[\d.]+%(?=<\/text>)/g)).toEqual(landings.map(({ percent }) => `${percent.toFixed(2)}%`))
})

it.each([
  [['chess'], /Allowed choices are manager, /],
  [['cosmos', '--games', '0'], /whole number from 1/],
  [['cosmos', '--players', '7'], /--players must be from 2 to 6/],
  [['cosmos', '--bot', 'clever'], /The bots are random, standard and expert; or give a bot file/],
  [['cosmos', '--players', '2', '--bot', 'random,random,my.mjs'], /leaves no seat for my.mjs/],
  [['cosmos', '--option', 'loan'], /must look like edition=odessa/],
  [['cosmos', '--option', 'loan=maybe'], /loan: .*boolean/],
  [['cosmos', '--option', 'edition=odessa'], /Unrecognized key: "edition"/],
])('refuses %j', (words, message) => {
  expect(() => simulate(...words)).toThrow(message)
})

it('says why a heat map cannot be written', () => {
  expect(() => simulate('cosmos', '--svg', join(scratchFolder(), 'missing', 'board.svg'))).toThrow(
    /--svg: ENOENT/,
  )
})

it('plays a preset as its options and figures, which other flags override', () => {
  const figures = (...pairs) => pairs.flatMap((pair) => ['--figure', pair])
  const zeros = ['manager', '--preset', 'leningrad-zeros']
  const spelt = figures('startPayment=20000', 'exchangeFee=5000')
  expect(reportOf(...zeros)).toEqual(reportOf('manager', ...spelt, ...figures('startingCash=200000')))
  expect(reportOf(...zeros)).not.toEqual(reportOf('manager'))
  expect(reportOf(...zeros, ...figures('startingCash=20000'))).toEqual(reportOf('manager', ...spelt))
})

it.each([
  [['--figure', 'cell.0.price=5'], /no figure “cell.0.price”/],
  [['--figure', 'startingCash=0'], /“startingCash” must be a whole number from 1 to/],
  [['--figure', 'startingCash=5', '--figure', 'startingCash=6'], /“startingCash” is given more than once/],
  [['--figure', 'startingCash=1.5'], /whole number/],
  [['--preset', 'moscow'], /no preset moscow: Manager has leningrad-zeros, /],
])('refuses %j', (words, message) => {
  expect(() => simulate('manager', ...words)).toThrow(message)
})

it('reports how early players are ruined, and which games see a building or a trade', () => {
  const standard = ['manager', '--bot', 'standard', '--circles', '40']
  const rich = [...standard, '--figure', 'startingCash=10000000']
  expect(reportOf(...rich)).toMatchObject({
    firstRuin: null,
    ruins: null,
    gamesWith: { ruin: 0, building: 4, trade: 4 },
  })
  const unbuilt = reportOf(...rich, '--figure', 'stock.branch=0')
  expect(unbuilt.gamesWith).toMatchObject({ building: 0, trade: 4 })

  const poor = [...standard, '--figure', 'startingCash=1', '--figure', 'startPayment=0']
  const { firstRuin, ruins, gamesWith } = reportOf(...poor)
  expect(gamesWith.ruin).toBe(4)
  expect(firstRuin.max).toBeLessThan(10)
  expect(ruins.max).toBeGreaterThan(firstRuin.max)
  expect(simulate(...poor)).toMatch(
    /Games with at least one\n {2}ruin +100\.0%[^]*Round of the first ruin\n {2}min/,
  )
})
