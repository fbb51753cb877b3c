import { type Money, playerAt, type Seat } from '../../engine/state.js'
import type { RuleContext } from '../../engine/rule-context.js'
import { declineChoice } from '../../mechanics/asking.js'
import { charge } from '../../mechanics/debt/debt.js'
import { BANK, cashOf, pay } from '../../mechanics/money.js'
import { insurerPassed, lossPolicyIssued, lossPolicySpent } from './insurance-events.js'
import {
  type BusinessChoice,
  type BusinessContext,
  type BusinessQuestionStep,
  type BusinessState,
  editionOf,
} from './state.js'
import { INSURER } from './sums.js'

export function isInsured(state: BusinessState, seat: Seat): boolean {
  return playerAt(state, seat).insured
}

export function passInsurer(context: RuleContext<BusinessState>, seat: Seat): void {
  if (!isInsured(context.state, seat)) context.emit(insurerPassed, { seat })
}

export function landOnInsurer(context: BusinessContext, seat: Seat): void {
  if (isInsured(context.state, seat)) return
  charge(context, seat, { to: BANK, amount: editionOf(context.state).premium, reason: 'insurance' })
  context.next({ step: 'issuePolicy', seat })
}

/** Applies a loss, unless the player has a policy, which is then spent instead. */
export function unlessInsured(context: BusinessContext, seat: Seat, lose: () => void): void {
  if (isInsured(context.state, seat)) context.emit(lossPolicySpent, { seat })
  else lose()
}

function insure(seat: Seat, premium: Money): BusinessChoice {
  return {
    kind: 'insure',
    cell: INSURER,
    cashDelta: 0 - premium,
    label: (say) => ({
      ru: `Застраховаться за ${say.money(premium)}`,
      en: `Insure for ${say.money(premium)}`,
    }),
    perform(context) {
      pay(context, seat, BANK, premium, 'insurance')
      context.emit(lossPolicyIssued, { seat })
    },
  }
}

/** The last step of every turn. Coming last, the policy cannot cover a card of the same turn. */
export const insuranceOffer: BusinessQuestionStep = {
  ask(state, { seat }) {
    const { premium } = editionOf(state)
    if (!state.turn.passedInsurer || cashOf(state, seat) < premium) return []
    return [
      {
        seat,
        kind: 'insuranceOffer',
        cell: INSURER,
        sum: premium,
        prompt: (say) => ({
          ru: `Застраховаться за ${say.money(premium)} от одного убытка по карточке «Шанс»?`,
          en: `Insure against one loss from a Chance card for ${say.money(premium)}?`,
        }),
        actions: [insure(seat, premium), declineChoice(seat, INSURER)],
      },
    ]
  },
}
