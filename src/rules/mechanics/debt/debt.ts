import { defineEvent } from '../../engine/event.js'
import { key, list, money, party, record, whole } from '../../engine/fields.js'
import { type CoreState, isPlaying, type Money, rivalsOf, type Seat, type Turn } from '../../engine/state.js'
import type { RuleContext } from '../../engine/rule-context.js'
import { BANK, cashOf, type Party, pay } from '../money.js'

export interface Claim {
  readonly to: Party
  readonly amount: Money
  readonly reason: string
}

export interface DebtState extends CoreState {
  /** Only the active player can be asked to raise cash, so the open debt is kept on the turn. */
  turn: Turn & { debt?: Claim[] | null }
}

export interface Charge {
  readonly step: 'charge'
  readonly seat: Seat
  readonly claims: readonly Claim[]
}

export type DebtStep = Charge | { readonly step: 'debt'; readonly seat: Seat }

export const claimRecord = record('Claim', 'A sum that is owed.', {
  to: party('The creditor.'),
  amount: money('How much.'),
  reason: key('Why, as in a `paid` event.'),
})

export const debtOpened = defineEvent({
  type: 'debtOpened',
  description: 'A player owes more than their cash, and must raise the rest.',
  fields: { seat: whole('The debtor.'), claims: list(claimRecord, 'What is owed, and to whom.') },
  apply(state: DebtState, { claims }) {
    state.turn.debt = claims
  },
  text: ({ seat, claims }, say) => ({
    ru: `${say.seat(seat)} не может заплатить ${say.money(totalOf(claims))} из наличных и ищет деньги.`,
    en: `${say.seat(seat)} owes ${say.money(totalOf(claims))} and is short of cash.`,
  }),
})

export const debtSettled = defineEvent({
  type: 'debtSettled',
  description: 'An open debt was paid.',
  fields: { seat: whole('The debtor.') },
  apply(state: DebtState) {
    state.turn.debt = null
  },
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} гасит долг.`,
    en: `${say.seat(seat)} settles the debt.`,
  }),
})

export const ruined = defineEvent({
  type: 'ruined',
  description: 'A player could not raise what they owed.',
  fields: { seat: whole('The debtor.'), sum: money('The debt.') },
  text: ({ seat, sum }, say) => ({
    ru: `${say.seat(seat)} не может собрать ${say.money(sum)} и разоряется.`,
    en: `${say.seat(seat)} cannot raise ${say.money(sum)} and is ruined.`,
  }),
})

export const debtEvents = [debtOpened, debtSettled, ruined]

export function totalOf(claims: readonly Claim[]): Money {
  return claims.reduce((sum, { amount }) => sum + amount, 0)
}

/**
 * Schedules a compulsory payment, as one debt. It may have to wait for the player, so whatever follows it
 * must be scheduled as a step too.
 */
export function charge(context: RuleContext<CoreState, Charge>, seat: Seat, ...claims: Claim[]): void {
  context.next({ step: 'charge', seat, claims })
}

export function collectFromEach(
  context: RuleContext<CoreState, Charge>,
  seat: Seat,
  amount: Money,
  reason: string,
): void {
  for (const payer of rivalsOf(context.state, seat)) charge(context, payer, { to: seat, amount, reason })
}

/** What a seat owes now. What was owed to a player who has since left is owed to the bank. */
export function openDebtOf(state: DebtState, seat: Seat): Claim[] {
  if (state.turn.seat !== seat || !state.turn.debt || !isPlaying(state, seat)) return []
  return state.turn.debt.map((claim) =>
    typeof claim.to === 'number' && !isPlaying(state, claim.to) ? { ...claim, to: BANK } : claim,
  )
}

export function payClaims(context: RuleContext<CoreState>, payer: Party, claims: readonly Claim[]): void {
  for (const { to, amount, reason } of claims) if (to !== payer) pay(context, payer, to, amount, reason)
}

/** Pays the claims in order until cash runs out. The rest stays unpaid. */
export function payWhileCashLasts(
  context: RuleContext<CoreState>,
  seat: Seat,
  claims: readonly Claim[],
): void {
  for (const { to, amount, reason } of claims) {
    pay(context, seat, to, Math.min(amount, cashOf(context.state, seat)), reason)
  }
}

export const debtField = list(claimRecord, 'What the active player must raise cash for; empty if nothing.')

export function viewDebt(state: DebtState): Claim[] {
  if (state.result) return []
  return openDebtOf(state, state.turn.seat).map(({ to, amount, reason }) => ({ to, amount, reason }))
}
