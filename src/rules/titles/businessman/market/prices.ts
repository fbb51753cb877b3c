import { type Money, type Seat, survivors } from '../../../engine/state.js'
import type { RuleContext } from '../../../engine/rule-context.js'
import { BANK, cashOf, pay } from '../../../mechanics/money.js'
import { type BusinessmanState, editionOf } from '../state.js'
import { type ByColour, byColour, type Colour, COLOURS } from './colours.js'
import { colourRepriced, priceLossForgiven } from './events.js'
import { type Quoted, sharesOf } from './shares.js'

const LOWEST = 1
const HIGHEST = 25

/** By how many points each price really moves, when a card would take it to `wanted`. */
export function changesTo({ prices }: Quoted, wanted: (colour: Colour, points: number) => number): ByColour {
  return byColour((colour) => {
    const points = prices[colour]
    return Math.min(HIGHEST, Math.max(LOWEST, wanted(colour, points))) - points
  })
}

/** What a player's shares gain by the rises, and lose by the falls. */
export function outcome(
  state: BusinessmanState,
  seat: Seat,
  changes: ByColour,
): { gain: Money; loss: Money } {
  const shares = sharesOf(state, seat)
  let [gain, loss] = [0, 0]
  for (const colour of COLOURS) {
    const change = editionOf(state).sharePoint * changes[colour] * shares[colour]
    if (change > 0) gain += change
    else loss -= change
  }
  return { gain, loss }
}

/** Whoever moves the prices is paid for their rises and compensated for their falls. */
export function priceMoverPayout(state: BusinessmanState, mover: Seat, changes: ByColour): Money {
  const { gain, loss } = outcome(state, mover, changes)
  return gain + loss
}

function settleNet(context: RuleContext<BusinessmanState>, seat: Seat, net: Money): void {
  if (net >= 0) return pay(context, BANK, seat, net, 'priceChange')
  const covered = Math.min(-net, cashOf(context.state, seat))
  pay(context, seat, BANK, covered, 'priceChange')
  if (covered < -net) context.emit(priceLossForgiven, { seat, amount: -net - covered })
}

export function movePrices(context: RuleContext<BusinessmanState>, mover: Seat, changes: ByColour): void {
  const { state } = context
  for (const colour of COLOURS) {
    const from = state.prices[colour]
    if (changes[colour] !== 0) context.emit(colourRepriced, { colour, from, to: from + changes[colour] })
  }
  for (const seat of survivors(state)) {
    const { gain, loss } = outcome(state, seat, changes)
    settleNet(context, seat, seat === mover ? gain : gain - loss)
    if (seat === mover) pay(context, BANK, seat, loss, 'priceCompensation')
  }
}
