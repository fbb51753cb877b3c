import { playerAt, type Seat } from '../../engine/state.js'
import type { RuleContext } from '../../engine/rule-context.js'
import { declineChoice } from '../../mechanics/asking.js'
import { charge } from '../../mechanics/debt/debt.js'
import { BANK, cashOf, pay } from '../../mechanics/money.js'
import { INSURER } from './board.js'
import { insurerPassed, lossPolicyIssued, lossPolicySpent } from './insurance-events.js'
import type { BusinessAsking, BusinessChoice, BusinessState, BusinessTable } from './state.js'
import { PREMIUM } from './sums.js'

export function isInsured(state: BusinessState, seat: Seat): boolean {
  return playerAt(state, seat).insured
}

export function passInsurer(table: RuleContext<BusinessState>, seat: Seat): void {
  if (!isInsured(table.state, seat)) table.emit(insurerPassed, { seat })
}

export function landOnInsurer(table: BusinessTable, seat: Seat): void {
  if (isInsured(table.state, seat)) return
  charge(table, seat, { to: BANK, amount: PREMIUM, reason: 'insurance' })
  table.next({ step: 'issuePolicy', seat })
}

/** Applies a loss, unless the player has a policy, which is then spent instead. */
export function unlessInsured(table: BusinessTable, seat: Seat, lose: () => void): void {
  if (isInsured(table.state, seat)) table.emit(lossPolicySpent, { seat })
  else lose()
}

function insure(seat: Seat): BusinessChoice {
  return {
    kind: 'insure',
    cell: INSURER,
    cashDelta: -PREMIUM,
    label: (say) => ({
      ru: `Застраховаться за ${say.money(PREMIUM)}`,
      en: `Insure for ${say.money(PREMIUM)}`,
    }),
    perform(table) {
      pay(table, seat, BANK, PREMIUM, 'insurance')
      table.emit(lossPolicyIssued, { seat })
    },
  }
}

/** The last step of every turn. Coming last, the policy cannot cover a card of the same turn. */
export const insuranceOffer: BusinessAsking = {
  ask(state, { seat }) {
    if (!state.turn.passedInsurer || cashOf(state, seat) < PREMIUM) return []
    return [
      {
        seat,
        kind: 'insuranceOffer',
        cell: INSURER,
        sum: PREMIUM,
        prompt: (say) => ({
          ru: `Застраховаться за ${say.money(PREMIUM)} от одного убытка по карточке «Шанс»?`,
          en: `Insure against one loss from a Chance card for ${say.money(PREMIUM)}?`,
        }),
        actions: [insure(seat), declineChoice(seat, INSURER)],
      },
    ]
  },
}
