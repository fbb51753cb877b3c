import { type Money, playerAt } from '../../engine/state.js'
import { madeBefore } from '../../engine/versions.js'
import { ruined } from '../../mechanics/debt/debt.js'
import { BANK, pay } from '../../mechanics/money.js'
import { quitting } from './side-actions.js'
import { canRaise, proceedsOf, raiseTo, salesFor, settling } from './emergency.js'
import { debtRecorded } from './events/career.js'
import { leaveGame, startAgain } from './lives.js'
import {
  type AskingStep,
  type Bill,
  editionOf,
  type RatRaceContext,
  type RatRacePlayer,
  type RatRaceState,
} from './state.js'

/** The least that must be paid in cash for the rest to fit under the limit of debt. */
export function cashNeeded(state: RatRaceState, { debt }: RatRacePlayer, sum: Money): Money {
  return sum - (editionOf(state).debtLimit - debt)
}

function payOrOwe(context: RatRaceContext, { seat, sum, reason }: Bill): void {
  const { cash, debt } = playerAt(context.state, seat)
  pay(context, seat, BANK, Math.min(cash, sum), reason)
  if (sum > cash) context.emit(debtRecorded, { seat, total: debt + sum - cash })
}

/** Charges a compulsory payment. It may have to wait for the player, so schedule whatever follows it as a step. */
export function chargeBill(context: RatRaceContext, charged: Bill): void {
  const { seat, sum, reason } = charged
  const bill: Bill =
    reason === 'cashflow' || madeBefore(context.state, 2) ? charged : { ...charged, luxuriesOnly: true }
  const player = playerAt(context.state, seat)
  const needed = cashNeeded(context.state, player, sum)
  if (player.cash >= needed) return payOrOwe(context, bill)
  if (canRaise(player, needed, salesFor(context.state, player, bill)))
    return context.next({ step: 'shortfall', ...bill })
  if (reason !== 'cashflow') return startAgain(context, seat, sum)
  context.emit(ruined, { seat, sum })
  leaveGame(context, seat)
}

export const shortfallStep: AskingStep<'shortfall'> = {
  ask(state, bill) {
    const { seat, sum } = bill
    const player = playerAt(state, seat)
    const needed = cashNeeded(state, player, sum)
    const lacking = needed - player.cash
    const sales = salesFor(state, player, bill)
    const spare = proceedsOf(sales) - lacking
    // If the player must sell everything anyway, they are not asked.
    if (lacking <= 0 || sales.every(({ cashDelta }) => cashDelta > spare)) return []
    const [ru, en] = bill.luxuriesOnly ? ['предметы роскоши', ' by selling luxuries'] : ['что-нибудь', '']
    return [
      {
        seat,
        kind: 'shortfall',
        sum,
        prompt: (say) => ({
          ru: `Нужно заплатить ${say.money(sum)}, а в долг столько не дают. Продайте ${ru} ещё на ${say.money(lacking)}.`,
          en: `You must pay ${say.money(sum)} and cannot owe that much. Raise ${say.money(lacking)} more${en}.`,
        }),
        actions: [
          { ...settling, isDefault: true, perform: (context) => raiseTo(context, player, needed, sales) },
          ...sales.map((sale) => ({ ...sale, flow: 'stays' as const })),
          ...quitting(state, player),
        ],
      },
    ]
  },
  otherwise(context, bill) {
    const player = playerAt(context.state, bill.seat)
    raiseTo(
      context,
      player,
      cashNeeded(context.state, player, bill.sum),
      salesFor(context.state, player, bill),
    )
    payOrOwe(context, bill)
  },
}
