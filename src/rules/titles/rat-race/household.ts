import { turnUp } from '../../mechanics/cards/discards.js'
import { BANK, halfUp, pay } from '../../mechanics/money.js'
import { chargeBill } from './bills.js'
import type { Payer } from './data/expense-faces.js'
import { creditReduced } from './events/assets.js'
import { salaryWithheld } from './events/career.js'
import { childBorn, divorced, wedded } from './events/family.js'
import { cashflowOf, owns, salaryOf } from './sheet.js'
import { editionOf, type RatRaceContext, type RatRacePlayer } from './state.js'

const DESCRIBES: Readonly<Record<Payer, (player: RatRacePlayer) => boolean>> = {
  anyone: () => true,
  housekeeper: ({ sex, married }) => (sex === 'man' ? married : !married),
  man: ({ sex }) => sex === 'man',
  husband: ({ sex, married }) => sex === 'man' && married,
  parent: ({ children }) => children > 0,
  carOwner: (player) => owns(player, 'car'),
  flatOwner: (player) => owns(player, 'flat'),
  homeOwner: (player) => owns(player, 'flat') || owns(player, 'cottage'),
}

export function drawExpense(context: RatRaceContext, player: RatRacePlayer): void {
  const { seat } = player
  const card = turnUp(context, seat, editionOf(context.state).expenses)
  if (card && DESCRIBES[card.payer](player)) chargeBill(context, { seat, sum: card.amount, reason: 'card' })
}

/** A Payday or a Profit. The credits' payments are part of the cashflow. */
export function settleMonth(context: RatRaceContext, player: RatRacePlayer): void {
  const { seat, fired } = player
  const sum = cashflowOf(context.state, player) - (fired ? salaryOf(context.state, player) : 0)
  if (fired) context.emit(salaryWithheld, { seat })
  for (const { id, card, credit } of player.assets) {
    if (!credit) continue
    const paymentsLeft = credit.paymentsLeft - 1
    context.emit(creditReduced, {
      seat,
      asset: id,
      card,
      credit: paymentsLeft > 0 ? { ...credit, paymentsLeft } : null,
    })
  }
  if (sum >= 0) pay(context, BANK, seat, sum, 'cashflow')
  else chargeBill(context, { seat, sum: -sum, reason: 'cashflow' })
}

export function marry(context: RatRaceContext, { seat, sex, married }: RatRacePlayer): void {
  if (married) return
  context.emit(wedded, { seat })
  if (sex === 'man')
    chargeBill(context, { seat, sum: editionOf(context.state).weddingCost, reason: 'wedding' })
}

export function haveChild(context: RatRaceContext, { seat, sex, married, children }: RatRacePlayer): void {
  if (sex === 'man' && !married) return
  context.emit(childBorn, { seat, children: children + 1 })
  pay(context, BANK, seat, editionOf(context.state).childBenefit, 'childBenefit')
}

export function divorce(
  context: RatRaceContext,
  { seat, sex, married, children, cash }: RatRacePlayer,
): void {
  if (!married) return
  context.emit(divorced, { seat, children: sex === 'man' ? 0 : children })
  if (sex === 'man') pay(context, seat, BANK, halfUp(cash), 'divorce')
}
