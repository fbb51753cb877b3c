import type { AmountRange } from '../../../engine/action.js'
import { required, type Money, playerAt, type Seat } from '../../../engine/state.js'
import type { Choice, RuleContext } from '../../../engine/rule-context.js'
import type { Stage } from '../../../mechanics/debt/settling.js'
import { BANK, cashOf, pay } from '../../../mechanics/money.js'
import { type BusinessmanState, editionOf } from '../state.js'
import {
  type ByColour,
  byColour,
  type Colour,
  colourName,
  COLOURS,
  sharesInEnglish,
  sharesInRussian,
  sumOverColours,
} from './colours.js'
import { sharesHandedIn, sharesIssued } from './events.js'

const SHARES_OF_A_COLOUR = 25

export function sharesOf(state: BusinessmanState, seat: Seat): Readonly<ByColour> {
  return playerAt(state, seat).shares
}

export function coloursHeld(state: BusinessmanState, seat: Seat): Colour[] {
  return COLOURS.filter((colour) => sharesOf(state, seat)[colour] > 0)
}

/** The bank's shares are computed as the total minus the players', so the two cannot disagree. */
export function inBank(state: BusinessmanState, colour: Colour): number {
  return state.players.reduce((left, { shares }) => left - shares[colour], SHARES_OF_A_COLOUR)
}

export function priceOf(state: BusinessmanState, colour: Colour): Money {
  return state.prices[colour] * editionOf(state).sharePoint
}

export function valueOf(state: BusinessmanState, shares: Readonly<ByColour>): Money {
  return sumOverColours((colour) => shares[colour] * priceOf(state, colour))
}

/** The state, or what a bot knows of it. */
export interface Quoted {
  readonly prices: Readonly<ByColour>
}

export function cheapestColours({ prices }: Quoted): Colour[] {
  return COLOURS.toSorted((a, b) => prices[a] - prices[b])
}

/** The cheapest so many of the shares held. */
export function cheapestShares(market: Quoted, held: Readonly<ByColour>, count: number): ByColour {
  const counts = byColour(() => 0)
  let lacking = count
  for (const colour of cheapestColours(market)) {
    counts[colour] = Math.min(lacking, held[colour])
    lacking -= counts[colour]
  }
  return counts
}

/** What Customs takes: half of all the shares held, rounded down. */
export function cheaperHalf(market: Quoted, held: Readonly<ByColour>): ByColour {
  return cheapestShares(market, held, Math.floor(sumOverColours((colour) => held[colour]) / 2))
}

/** How many shares of a colour the player's cash and the bank's stock allow, up to `wanted`. */
export function obtainable(state: BusinessmanState, seat: Seat, colour: Colour, wanted: number): number {
  return Math.min(wanted, inBank(state, colour), Math.floor(cashOf(state, seat) / priceOf(state, colour)))
}

/** A movement of shares between a player and the bank. */
export type Transfer = (
  context: RuleContext<BusinessmanState>,
  seat: Seat,
  colour: Colour,
  count: number,
) => void

export const grantShares: Transfer = (context, seat, colour, count) => {
  context.emit(sharesIssued, { seat, colour, count, price: 0 })
}

export const surrenderShares: Transfer = (context, seat, colour, count) => {
  context.emit(sharesHandedIn, { seat, colour, count, price: 0 })
}

export const buyShares: Transfer = (context, seat, colour, count) => {
  const price = priceOf(context.state, colour)
  pay(context, seat, BANK, price * count, 'shares')
  context.emit(sharesIssued, { seat, colour, count, price })
}

export const sellShares: Transfer = (context, seat, colour, count) => {
  const price = priceOf(context.state, colour)
  context.emit(sharesHandedIn, { seat, colour, count, price })
  pay(context, BANK, seat, price * count, 'shares')
}

export function transferAll(
  context: RuleContext<BusinessmanState>,
  transfer: Transfer,
  seat: Seat,
  shares: Readonly<ByColour>,
): void {
  for (const colour of COLOURS) if (shares[colour] > 0) transfer(context, seat, colour, shares[colour])
}

export function upToShares(max: number): AmountRange {
  return { min: 1, max, step: 1, unit: 'shares' }
}

/** Selling any number of each colour held. */
export function shareSales(state: BusinessmanState, seat: Seat): Choice<BusinessmanState>[] {
  return coloursHeld(state, seat).map((colour) => {
    const price = priceOf(state, colour)
    return {
      kind: 'sellShares',
      target: colour,
      amount: upToShares(sharesOf(state, seat)[colour]),
      flow: 'aside',
      label: (say) => ({
        ru: `Продать ${colourName(colour, say)} акции по ${say.money(price)}`,
        en: `Sell ${colourName(colour, say)} shares at ${say.money(price)}`,
      }),
      perform: (context, { amount }) => sellShares(context, seat, colour, required(amount, 'amount')),
    }
  })
}

/** Sells the dearest shares, and no more of them than the shortfall needs. */
export const sellingShares: Stage<BusinessmanState> = (state, seat, shortfall) => {
  const [colour] = coloursHeld(state, seat).sort((a, b) => state.prices[b] - state.prices[a])
  if (!colour) return undefined
  const count = Math.min(sharesOf(state, seat)[colour], Math.ceil(shortfall / priceOf(state, colour)))
  const sum = count * priceOf(state, colour)
  return {
    label: (say) => ({
      ru: `Продать ${sharesInRussian(count, colour, say)} за ${say.money(sum)}`,
      en: `Sell ${sharesInEnglish(count, colour, say)} for ${say.money(sum)}`,
    }),
    perform: (context) => sellShares(context, seat, colour, count),
  }
}
