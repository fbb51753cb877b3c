import { list, key, record, whole } from '../../engine/fields.js'
import type { Money, Seat } from '../../engine/state.js'
import type { DeedState } from '../deeds/deeds.js'

/** Which pieces stand on a plot at each level, and how many come in the box. */
export interface Ladder<Piece extends string = string> {
  /** From level 1. */
  readonly levels: readonly { readonly piece: Piece; readonly count: number }[]
  readonly supply: Readonly<Record<Piece, number>>
}

export function piecesAt(ladder: Ladder, level: number, piece: string): number {
  const rung = level === 0 ? undefined : ladder.levels[level - 1]
  return rung?.piece === piece ? rung.count : 0
}

export function piecesOwned(ladder: Ladder, state: DeedState, seat: Seat, piece: string): number {
  return state.deeds.reduce(
    (sum, { owner, level }) => sum + (owner === seat ? piecesAt(ladder, level, piece) : 0),
    0,
  )
}

/** The bank's stock is computed as the total minus the pieces on the board, so the two cannot disagree. */
export function stockOf(ladder: Ladder, state: DeedState, piece: string): number {
  let left = ladder.supply[piece] ?? 0
  for (const { level } of state.deeds) left -= piecesAt(ladder, level, piece)
  return left
}

/** Whether the bank has the pieces to take a plot from one level to another. */
export function isSupplied(ladder: Ladder, state: DeedState, from: number, to: number): boolean {
  const rung = ladder.levels[to - 1]
  if (!rung) return to === 0
  const needed = rung.count - piecesAt(ladder, from, rung.piece)
  return needed <= 0 || needed <= stockOf(ladder, state, rung.piece)
}

/** A sum for each piece that a player owns. */
export function sumPerPiece<Piece extends string>(
  ladder: Ladder<Piece>,
  state: DeedState,
  seat: Seat,
  rates: Readonly<Record<Piece, Money>>,
): Money {
  return Object.entries<Money>(rates).reduce(
    (sum, [piece, rate]) => sum + rate * piecesOwned(ladder, state, seat, piece),
    0,
  )
}

const stockRecord = record('Stock', 'The buildings of one kind that the bank has left.', {
  piece: key('The kind of building, as its title names it.'),
  count: whole('How many.'),
})

export const stockField = list(stockRecord, 'The buildings that the bank has left.')

export function viewStock(ladder: Ladder, state: DeedState): { piece: string; count: number }[] {
  return Object.keys(ladder.supply).map((piece) => ({ piece, count: stockOf(ladder, state, piece) }))
}
