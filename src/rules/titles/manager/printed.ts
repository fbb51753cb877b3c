import type { Money } from '../../engine/state.js'
import type { PrintedCell } from './cells.js'
import type { ManagerFace } from './faces.js'

/** A card, with how many copies each deck holds. */
export type CardRow = readonly [face: ManagerFace, surprise: number, notice: number]

/** An edition as it was released. It never changes: a correction is a preset. */
export interface PrintedEdition {
  readonly sums: Readonly<Record<'startingCash' | 'startPayment' | 'exchangeFee', Money>>
  /** The cells after Start. */
  readonly board: readonly PrintedCell[]
  readonly cards: readonly CardRow[]
}
