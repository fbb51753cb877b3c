import { ordered } from '../engine/core-events.js'
import type { CoreState } from '../engine/state.js'
import type { RuleContext } from '../engine/rule-context.js'

/** Draws the order of play, as the one shuffle of a deck of seats named `order`, unless the game fixes it. */
export function drawOrder(context: RuleContext<CoreState>): void {
  const seats = context.state.players.map(({ seat }) => seat)
  context.emit(ordered, { order: context.state.options.fixedOrder ? seats : context.shuffle('order', seats) })
}
