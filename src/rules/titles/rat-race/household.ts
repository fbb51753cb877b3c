import { turnUp } from '../../mechanics/cards/discards.js'
import { BANK, halfUp, pay } from '../../mechanics/money.js'
import { presentBill } from './bills.js'
import type { Payer } from './data/expense-faces.js'
import { expenses } from './data/expenses.js'
import { creditReduced } from './events/assets.js'
import { salaryWithheld } from './events/career.js'
import { childBorn, divorced, wedded } from './events/family.js'
import { cashflowOf, owns, salaryOf } from './sheet.js'
import type { Racer, RatRaceTable } from './state.js'

const WEDDING_COST = 5_000
const CHILD_BENEFIT = 1_000

const DESCRIBES: Readonly<Record<Payer, (player: Racer) => boolean>> = {
  anyone: () => true,
  housekeeper: ({ sex, married }) => (sex === 'man' ? married : !married),
  man: ({ sex }) => sex === 'man',
  husband: ({ sex, married }) => sex === 'man' && married,
  parent: ({ children }) => children > 0,
  carOwner: (player) => owns(player, 'car'),
  flatOwner: (player) => owns(player, 'flat'),
  homeOwner: (player) => owns(player, 'flat') || owns(player, 'cottage'),
}

export function drawExpense(table: RatRaceTable, player: Racer): void {
  const { seat } = player
  const card = turnUp(table, seat, expenses)
  if (card && DESCRIBES[card.payer](player)) presentBill(table, { seat, sum: card.amount, reason: 'card' })
}

/** A Payday or a Profit. The credits' payments are part of the cashflow. */
export function settleMonth(table: RatRaceTable, player: Racer): void {
  const { seat, fired } = player
  const sum = cashflowOf(player) - (fired ? salaryOf(player) : 0)
  if (fired) table.emit(salaryWithheld, { seat })
  for (const { id, card, credit } of player.assets) {
    if (!credit) continue
    const paymentsLeft = credit.paymentsLeft - 1
    table.emit(creditReduced, {
      seat,
      asset: id,
      card,
      credit: paymentsLeft > 0 ? { ...credit, paymentsLeft } : null,
    })
  }
  if (sum >= 0) pay(table, BANK, seat, sum, 'cashflow')
  else presentBill(table, { seat, sum: -sum, reason: 'cashflow' })
}

export function marry(table: RatRaceTable, { seat, sex, married }: Racer): void {
  if (married) return
  table.emit(wedded, { seat })
  if (sex === 'man') presentBill(table, { seat, sum: WEDDING_COST, reason: 'wedding' })
}

export function haveChild(table: RatRaceTable, { seat, sex, married, children }: Racer): void {
  if (sex === 'man' && !married) return
  table.emit(childBorn, { seat, children: children + 1 })
  pay(table, BANK, seat, CHILD_BENEFIT, 'childBenefit')
}

export function divorce(table: RatRaceTable, { seat, sex, married, children, cash }: Racer): void {
  if (!married) return
  table.emit(divorced, { seat, children: sex === 'man' ? 0 : children })
  if (sex === 'man') pay(table, seat, BANK, halfUp(cash), 'divorce')
}
