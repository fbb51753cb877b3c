import type { z } from 'zod'
import { money, oneOf, record } from '../../../engine/fields.js'
import type { Money } from '../../../engine/state.js'
import type { BusinessmanOptions } from '../state.js'

export const sectorRecord = record('BusinessmanSector', 'A sector of the roulette wheel.', {
  amount: money('What stopping on it pays (positive) or costs (negative).'),
  mark: oneOf(
    'BusinessmanSectorMark',
    'A play begins on an `entry`, may end on an `exit`, and must end on the `arrow`.',
    ['entry', 'exit', 'arrow', 'plain'],
  ),
})

export type Sector = z.output<typeof sectorRecord>

const ARROW = 200_000

function wheelWith(arrow: Money): readonly Sector[] {
  return [
    { amount: -25_000, mark: 'entry' },
    { amount: 15_000, mark: 'entry' },
    { amount: -5_000, mark: 'entry' },
    { amount: -30_000, mark: 'exit' },
    { amount: 30_000, mark: 'exit' },
    { amount: -1_000, mark: 'exit' },
    { amount: 20_000, mark: 'exit' },
    { amount: -20_000, mark: 'plain' },
    { amount: arrow, mark: 'arrow' },
    { amount: -30_000, mark: 'plain' },
    { amount: 65_000, mark: 'plain' },
  ]
}

const wheels = { win: wheelWith(ARROW), pay: wheelWith(-ARROW) }

/** The sectors, clockwise. */
export function wheelOf({ bankArrow }: BusinessmanOptions): readonly Sector[] {
  return wheels[bankArrow]
}

export function sectorAfter(wheel: readonly Sector[], from: number, thrown: number): number {
  return (from + thrown) % wheel.length
}

export const MAX_SPINS = { hotel: 3, abroad: 100 } as const
