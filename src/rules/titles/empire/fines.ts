import { type CardId, type Money, playerAt, type Seat } from '../../engine/state.js'
import { cardKept, cardReturned } from '../../mechanics/cards/kept.js'
import { charge } from '../../mechanics/debt/debt.js'
import { BANK } from '../../mechanics/money.js'
import { coinFound, coinSpent } from './fortune-events.js'
import type { EmpireTable } from './state.js'

const COIN_USES = 2

export function keepCoin(table: EmpireTable, seat: Seat, card: CardId): void {
  table.emit(cardKept, { seat, card })
  table.emit(coinFound, { seat, uses: COIN_USES })
}

/** Charges a fine, unless the player holds the Unspendable Coin, the one card that can be kept. */
export function fine(table: EmpireTable, seat: Seat, sum: Money, reason: string): void {
  const { cards, coinUses } = playerAt(table.state, seat)
  const [coin] = cards
  if (coin === undefined) return charge(table, seat, { to: BANK, amount: sum, reason })
  table.emit(coinSpent, { seat, sum, uses: coinUses - 1 })
  if (coinUses === 1) table.emit(cardReturned, { seat, card: coin })
}
