import type { AmountRange } from '../../engine/action.js'
import { type CoreState, required, type Money, type Seat } from '../../engine/state.js'
import type { RuleContext } from '../../engine/rule-context.js'
import { declineChoice } from '../../mechanics/asking.js'
import type { Stage } from '../../mechanics/debt/settling.js'
import { balanceOf, BANK, cashOf, pay } from '../../mechanics/money.js'
import { EXCHANGE } from './board.js'
import type { BusinessQuestionStep, BusinessChoice, BusinessState } from './state.js'
import { DOLLARS, RATE } from './sums.js'

export function dollarsOf(state: CoreState, seat: Seat): Money {
  return balanceOf(state, seat, DOLLARS)
}

/** What a player's dollars are worth in roubles. */
export function dollarWorth(state: CoreState, seat: Seat): Money {
  return RATE * dollarsOf(state, seat)
}

function buyDollars(context: RuleContext<CoreState>, seat: Seat, dollars: Money): void {
  pay(context, seat, BANK, dollars * RATE, 'currencyExchange')
  pay(context, BANK, seat, dollars, 'currencyExchange', DOLLARS)
}

function sellDollars(context: RuleContext<CoreState>, seat: Seat, dollars: Money): void {
  pay(context, seat, BANK, dollars, 'currencyExchange', DOLLARS)
  pay(context, BANK, seat, dollars * RATE, 'currencyExchange')
}

function dollarsUpTo(max: Money): AmountRange {
  return { min: 1, max, step: 1, unit: DOLLARS }
}

function dollarPurchases(state: BusinessState, seat: Seat): BusinessChoice[] {
  const most = Math.floor(cashOf(state, seat) / RATE)
  if (most === 0) return []
  return [
    {
      kind: 'buyDollars',
      amount: dollarsUpTo(most),
      label: (say) => ({
        ru: `Купить доллары по ${say.money(RATE)}`,
        en: `Buy dollars at ${say.money(RATE)}`,
      }),
      perform: (context, { amount }) => buyDollars(context, seat, required(amount, 'amount')),
    },
  ]
}

export function dollarSales(state: BusinessState, seat: Seat): BusinessChoice[] {
  const most = dollarsOf(state, seat)
  if (most === 0) return []
  return [
    {
      kind: 'sellDollars',
      amount: dollarsUpTo(most),
      label: (say) => ({
        ru: `Продать доллары по ${say.money(RATE)}`,
        en: `Sell dollars at ${say.money(RATE)}`,
      }),
      perform: (context, { amount }) => sellDollars(context, seat, required(amount, 'amount')),
    },
  ]
}

/** Sells only as many dollars as cover the shortfall. */
export const sellingDollars: Stage<BusinessState> = (state, seat, shortfall) => {
  const dollars = Math.min(dollarsOf(state, seat), Math.ceil(shortfall / RATE))
  if (dollars === 0) return undefined
  return {
    label: (say) => ({
      ru: `Продать ${say.money(dollars, DOLLARS)} за ${say.money(dollars * RATE)}`,
      en: `Sell ${say.money(dollars, DOLLARS)} for ${say.money(dollars * RATE)}`,
    }),
    perform: (context) => sellDollars(context, seat, dollars),
  }
}

export const currencyExchange: BusinessQuestionStep = {
  ask(state, { seat }) {
    const conversions = [...dollarPurchases(state, seat), ...dollarSales(state, seat)]
    if (conversions.length === 0) return []
    return [
      {
        seat,
        kind: 'currencyExchange',
        cell: EXCHANGE,
        sum: RATE,
        prompt: (say) => ({
          ru: `Доллар стоит ${say.money(RATE)}. Можно провести один обмен.`,
          en: `A dollar costs ${say.money(RATE)}. You may make one conversion.`,
        }),
        actions: [...conversions, declineChoice(seat, EXCHANGE)],
      },
    ]
  },
}
