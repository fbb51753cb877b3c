import type { ComponentType } from 'react'
import type { CellFragment } from '../../generated/graphql'
import type { Point, Place } from './geometry'

/** A game's options. Only its title knows which of them change the board. */
export type Options = Readonly<Record<string, unknown>>

/** A run of cells. It is a ring, unless tokens stop at its end. */
export interface Track {
  first: number
  last: number
  hasEnd?: boolean
}

/** How tokens move, for drawing alone: the server decides where they arrive. */
export interface Routes {
  tracks: Track[]
  /** The cells that a roll enters, where that is not simply along the track. */
  rolled?: (from: number, steps: number, options: Options) => number[] | undefined
  /** The lengths that a move may have had, the likeliest first, where the dice do not say it all. */
  lengths?: (from: number, pips: number | null) => number[]
}

/** What is particular to a title's board. Without it, the board is one ring that is walked by two dice. */
export interface BoardPlan {
  routes?: Routes
  hasOneDie?: boolean
  /** By cell: where to draw it, in place of the server's layout. */
  places?: Record<number, Place>
  /** By cell: where tokens stand, in the drawing's units, if not at its inner edge. */
  stands?: Record<number, Point>
  /** The button's top right corner, in the drawing's units. The stage may cover the board's lower half, so keep it higher. */
  zoomButton?: Point
  /** Whether a small screen opens on the reader's token, and not on the whole board. */
  opensZoomed?: boolean
  /** Drawn under the cells. */
  Ground?: ComponentType
  /** Drawn over the cells. */
  Marks?: ComponentType<{ cells: CellFragment[] }>
}

export function routesOf(plan: BoardPlan | undefined, cellCount: number): Routes {
  return plan?.routes ?? { tracks: [{ first: 0, last: cellCount - 1 }] }
}
