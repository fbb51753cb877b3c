import { defineEvent } from '../engine/event.js'
import { key, money, party } from '../engine/fields.js'
import type { GameEvent } from '../engine/game-event.js'
import { type CoreState, type Money, playerAt, required, type Seat } from '../engine/state.js'
import type { RuleContext } from '../engine/rule-context.js'
import { Scene } from '../engine/scene.js'
import type { Glossary, Phrase } from '../engine/text.js'

/** A seat, the bank or the name of a pot. */
export type Party = Seat | string

export const BANK = 'bank'
export const MAIN_CURRENCY = 'main'

export const paid = defineEvent({
  type: 'paid',
  description: 'Money changed hands. No sum moves in any other way.',
  fields: {
    from: party('Who paid.'),
    to: party('Who was paid.'),
    amount: money('How much; always positive.'),
    currency: key('`main`, or the name of a second currency.'),
    reason: key('Why: `setup`, `start`, `rent`, `purchase` and others.'),
  },
  apply(state: CoreState, { from, to, amount, currency }) {
    credit(state, from, -amount, currency)
    credit(state, to, amount, currency)
  },
  undo: (_, { from, to, amount, currency }) => [
    { type: 'paid', from: to, to: from, amount, currency, reason: 'takeBack' },
  ],
  text: (payment, say, scene) => say.payment(payment, scene).text,
})

/** What the `paid` event at this place in a move is called, such as "Fine" or "Rent". */
export function paymentLabel(events: readonly GameEvent[], index: number): Phrase {
  const payment = required(new Scene(events, index).at(0, paid), 'payment')
  return (say) => say.payment(payment, new Scene(events, index)).label
}

function credit(state: CoreState, party: Party, amount: Money, currency: string): void {
  if (party === BANK) return
  if (typeof party === 'string') {
    state.pots[party] = (state.pots[party] ?? 0) + amount
    return
  }
  const player = playerAt(state, party)
  if (currency === MAIN_CURRENCY) player.cash += amount
  else player.wallet[currency] = (player.wallet[currency] ?? 0) + amount
}

export function cashOf(state: CoreState, seat: Seat): Money {
  return playerAt(state, seat).cash
}

export function balanceOf(state: CoreState, party: Party, currency: string = MAIN_CURRENCY): Money {
  if (party === BANK) return Infinity
  if (typeof party === 'string') return state.pots[party] ?? 0
  return currency === MAIN_CURRENCY ? cashOf(state, party) : (playerAt(state, party).wallet[currency] ?? 0)
}

/** Moves money that the payer has. For a sum that a player may lack, use `charge`. */
export function pay(
  context: RuleContext<CoreState>,
  from: Party,
  to: Party,
  amount: Money,
  reason: string,
  currency: string = MAIN_CURRENCY,
): void {
  if (amount === 0) return
  if (!Number.isSafeInteger(amount) || amount < 0 || amount > balanceOf(context.state, from, currency)) {
    throw new Error(`${from} cannot pay ${amount} for ${reason}`)
  }
  context.emit(paid, { from, to, amount, currency, reason })
}

/** Hands over all that a player has, in every currency. */
export function payEverything(context: RuleContext<CoreState>, from: Seat, to: Party, reason: string): void {
  for (const currency of [MAIN_CURRENCY, ...Object.keys(playerAt(context.state, from).wallet)]) {
    pay(context, from, to, balanceOf(context.state, from, currency), reason, currency)
  }
}

export function payStartingCash(context: RuleContext<CoreState>, amount: Money): void {
  for (const { seat } of context.state.players) pay(context, BANK, seat, amount, 'setup')
}

/** Half of a sum, rounded as when a player receives it. */
export function halfDown(amount: Money): Money {
  return Math.floor(amount / 2)
}

/** Half of a sum, rounded as when a player pays it. */
export function halfUp(amount: Money): Money {
  return Math.ceil(amount / 2)
}

export const moneyGlossary: Glossary = {
  'party.bank': { ru: 'Банк', en: 'Bank' },
  // As the one that something is given to.
  'bank.to': { ru: 'банку', en: 'the bank' },
}
