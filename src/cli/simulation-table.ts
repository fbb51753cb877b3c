import type { Interval } from '../rules/bots/confidence.js'
import type { Report, Spread } from '../rules/bots/tally.js'
import type { Cell } from '../rules/engine/components.js'

/** A simulation's report, for a terminal. */
export function simulationTable(
  report: Report & { games: number; seconds: number },
  cells: readonly Cell[],
): string {
  const { games, finished, moves, seconds, rounds } = report
  const share = (count: number): string => `${((100 * count) / (finished || 1)).toFixed(1)}%`
  const shares = (counts: Readonly<Record<string, number>>): Row[] =>
    Object.entries(counts).map(([name, count]) => [name, share(count)])

  return [
    `${finished} of ${games} games finished: ${moves} moves in ${seconds} s.`,
    ...spread('Length in rounds', rounds),
    section('Endings', shares(report.endings)),
    section('Games with at least one', shares(report.gamesWith)),
    ...spread('Round of the first ruin', report.firstRuin),
    ...spread('Round of any ruin', report.ruins),
    section(
      'Wins by order of play',
      report.winsByOrder.map((wins, place) => [String(place + 1), share(wins)]),
    ),
    section(
      'Wins by bot',
      shares(report.winsByBot).map(([name, wins]) => [name, wins, confidence(report.winIntervals[name])]),
    ),
    section(
      'Landings',
      report.landings.map(({ cell, percent }) => [
        `${cell} ${cells[cell]?.name.en ?? ''}`,
        `${percent.toFixed(2)}%`,
      ]),
    ),
  ].join('\n\n')
}

type Row = readonly [name: string, figure: string, note?: string]

function confidence(interval: Interval | undefined): string {
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`
  return interval ? `  (95% confidence interval: ${percent(interval.low)} to ${percent(interval.high)})` : ''
}

function spread(heading: string, values: Spread | null): string[] {
  const rows = Object.entries<number>({ ...values }).map(([name, value]): Row => [name, String(value)])
  return values ? [section(heading, rows)] : []
}

function section(heading: string, rows: readonly Row[]): string {
  const width = Math.max(0, ...rows.map(([name]) => name.length))
  return [
    heading,
    ...rows.map(([name, figure, note = '']) => `  ${name.padEnd(width)} ${figure.padStart(7)}${note}`),
  ].join('\n')
}
