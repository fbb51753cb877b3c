import type { z } from 'zod'
import { money, oneOf, record } from '../../../engine/fields.js'
import { type FigureReader, MAX_SUM, sumFigure } from '../../../engine/figures.js'

export const sectorRecord = record('BusinessmanSector', 'A sector of the roulette wheel.', {
  amount: money('What stopping on it pays (positive) or costs (negative).'),
  mark: oneOf(
    'BusinessmanSectorMark',
    'A play begins on an `entry`, may end on an `exit`, and must end on the `arrow`.',
    ['entry', 'exit', 'arrow', 'plain'],
  ),
})

export type Sector = z.output<typeof sectorRecord>

const PRINTED: readonly Sector[] = [
  { amount: -25_000, mark: 'entry' },
  { amount: 15_000, mark: 'entry' },
  { amount: -5_000, mark: 'entry' },
  { amount: -30_000, mark: 'exit' },
  { amount: 30_000, mark: 'exit' },
  { amount: -1_000, mark: 'exit' },
  { amount: 20_000, mark: 'exit' },
  { amount: -20_000, mark: 'plain' },
  { amount: 200_000, mark: 'arrow' },
  { amount: -30_000, mark: 'plain' },
  { amount: 65_000, mark: 'plain' },
]

const ROULETTE_CELLS = [30, 51]

/** The sectors, clockwise, for each value of the option `bankArrow`. */
export function readWheels(figures: FigureReader): Record<'win' | 'pay', readonly Sector[]> {
  const win = PRINTED.map(({ amount, mark }, sector) => {
    const name = [`Сектор ${sector} в рулетке`, `Roulette sector ${sector}`] as const
    // The option gives the arrow its sign.
    const spec = sumFigure(name, amount, { min: mark === 'arrow' ? 0 : -MAX_SUM, cells: ROULETTE_CELLS })
    return { amount: figures.readOne(`sector.${sector}`, spec), mark }
  })
  return {
    win,
    pay: win.map(({ amount, mark }) => ({ amount: mark === 'arrow' ? 0 - amount : amount, mark })),
  }
}

export function sectorAfter(wheel: readonly Sector[], from: number, thrown: number): number {
  return (from + thrown) % wheel.length
}

export const MAX_SPINS = { hotel: 3, abroad: 100 } as const
