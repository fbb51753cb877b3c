import { ordered } from '../engine/core-events.js'
import type { CoreState } from '../engine/state.js'
import type { Table } from '../engine/table.js'

/** Draws the order of play, as the one shuffle of a deck of seats named `order`. */
export function drawOrder(table: Table<CoreState>): void {
  const seats = table.state.players.map(({ seat }) => seat)
  table.emit(ordered, { order: table.shuffle('order', seats) })
}
