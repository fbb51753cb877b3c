import { type CardId, type CellIndex, type Money, playerAt, type Seat } from '../../engine/state.js'
import { cardKept, cardReturned } from '../../mechanics/cards/kept.js'
import { charge } from '../../mechanics/debt/debt.js'
import { plotAt } from '../../mechanics/deeds/deeds.js'
import { BANK } from '../../mechanics/money.js'
import { coinFound, coinSpent } from './fortune-events.js'
import { editionOf, type EmpireContext, type EmpireState } from './state.js'

const COIN_USES = 2

export function keepCoin(context: EmpireContext, seat: Seat, card: CardId): void {
  context.emit(cardKept, { seat, card })
  context.emit(coinFound, { seat, uses: COIN_USES })
}

/** Charges a fine, unless the player holds the Unspendable Coin, the one card that can be kept. */
export function fine(context: EmpireContext, seat: Seat, sum: Money, reason: string): void {
  const { cards, coinUses } = playerAt(context.state, seat)
  const [coin] = cards
  if (coin === undefined) return charge(context, seat, { to: BANK, amount: sum, reason })
  context.emit(coinSpent, { seat, sum, uses: coinUses - 1 })
  if (coinUses === 1) context.emit(cardReturned, { seat, card: coin })
}

export function holdsCoin(state: EmpireState, seat: Seat): boolean {
  return playerAt(state, seat).cards.length > 0
}

/** The fine for declining an object that nobody then buys. */
export function unsoldFine(state: EmpireState, cell: CellIndex): Money {
  const { objects, unsoldFinePercent } = editionOf(state)
  return Math.ceil((plotAt(objects, cell).price * unsoldFinePercent) / 100)
}
