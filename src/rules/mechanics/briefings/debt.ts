import { type Briefing, fact, figure, type Situation } from '../../engine/briefing.js'
import { eventOf } from '../../engine/event.js'
import { Scene } from '../../engine/scene.js'
import type { Text } from '../../engine/text.js'
import type { Pair } from '../../engine/wording.js'
import { type Claim, type DebtState, openDebtOf } from '../debt/debt.js'
import { type PlannedSales, plannedSales } from '../debt/settling.js'
import { cashOf, MAIN_CURRENCY } from '../money.js'
import { moved, positionOf } from '../track.js'
import { cashDetail, settleDetail, settleWarning, shortfallDetails, sumAsked } from './details.js'
import type { PropertyTerms } from './plots.js'
import { raisableDetail } from './turn.js'

export const CREDITOR: Pair = ['Кому', 'Creditor']
export const CAUSE: Pair = ['За что', 'Cause']
export const OWED: Pair = ['К оплате', 'To pay']

/** What a claim is called, as its payment will be. The debtor's token still stands where the debt arose. */
function causeOf({ state, seat, say }: Situation<DebtState>, claim: Claim): Text {
  const cell = positionOf(state, seat)
  const scene = new Scene([eventOf(moved, { seat, from: cell, to: cell })], 1)
  const { label } = say.payment({ ...claim, from: seat, currency: MAIN_CURRENCY }, scene)
  const where = claim.reason === 'rent' ? `: ${say.cell(cell)}` : ''
  return { ru: label.ru + where, en: label.en + where }
}

export function debtBriefing<State extends DebtState>(terms: PropertyTerms<State>): Briefing<State> {
  const plan = (situation: Situation<State>): PlannedSales<State> =>
    plannedSales(situation.state, terms.insolvency.stages, situation.seat, sumAsked(situation))
  return {
    waiting(situation) {
      const sum = situation.say.money(sumAsked(situation))
      return [`собирает деньги, чтобы заплатить ${sum}.`, `owes ${sum} and is raising the money.`]
    },
    details(situation) {
      const { state, seat, say } = situation
      const claims = openDebtOf(state, seat)
      const creditors = claims.map(({ to, amount }) =>
        claims.length > 1 ? `${say.party(to)} (${say.money(amount)})` : say.party(to),
      )
      const causes = claims.map((claim) => causeOf(situation, claim))
      const { sales, raised } = plan(situation)
      return [
        figure('debt', OWED, sumAsked(situation)),
        fact('creditor', CREDITOR, creditors.join(', ')),
        fact('cause', CAUSE, [causes.map(({ ru }) => ru).join('; '), causes.map(({ en }) => en).join('; ')]),
        cashDetail(situation),
        ...shortfallDetails(sumAsked(situation) - cashOf(state, seat)),
        settleDetail(sales, raised, say),
        raisableDetail(terms, situation),
      ]
    },
    warnings: (situation, { kind }) =>
      kind === 'settle' ? [settleWarning(plan(situation).sales, situation.say)] : [],
  }
}
