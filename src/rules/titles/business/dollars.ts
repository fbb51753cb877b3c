import type { AmountRange } from '../../engine/action.js'
import { type CoreState, required, type Money, type Seat } from '../../engine/state.js'
import type { RuleContext } from '../../engine/rule-context.js'
import { declineChoice } from '../../mechanics/asking.js'
import type { Stage } from '../../mechanics/debt/settling.js'
import { balanceOf, BANK, cashOf, pay } from '../../mechanics/money.js'
import { type BusinessChoice, type BusinessQuestionStep, type BusinessState, editionOf } from './state.js'
import { DOLLARS, EXCHANGE } from './sums.js'

export function dollarsOf(state: CoreState, seat: Seat): Money {
  return balanceOf(state, seat, DOLLARS)
}

/** What a player's dollars are worth in roubles. */
export function dollarWorth(state: BusinessState, seat: Seat): Money {
  return editionOf(state).dollarRate * dollarsOf(state, seat)
}

function buyDollars(context: RuleContext<BusinessState>, seat: Seat, dollars: Money): void {
  pay(context, seat, BANK, dollars * editionOf(context.state).dollarRate, 'currencyExchange')
  pay(context, BANK, seat, dollars, 'currencyExchange', DOLLARS)
}

function sellDollars(context: RuleContext<BusinessState>, seat: Seat, dollars: Money): void {
  pay(context, seat, BANK, dollars, 'currencyExchange', DOLLARS)
  pay(context, BANK, seat, dollars * editionOf(context.state).dollarRate, 'currencyExchange')
}

function dollarsUpTo(max: Money): AmountRange {
  return { min: 1, max, step: 1, unit: DOLLARS }
}

function dollarPurchases(state: BusinessState, seat: Seat): BusinessChoice[] {
  const { dollarRate } = editionOf(state)
  const most = Math.floor(cashOf(state, seat) / dollarRate)
  if (most === 0) return []
  return [
    {
      kind: 'buyDollars',
      amount: dollarsUpTo(most),
      label: (say) => ({
        ru: `Купить доллары по ${say.money(dollarRate)}`,
        en: `Buy dollars at ${say.money(dollarRate)}`,
      }),
      perform: (context, { amount }) => buyDollars(context, seat, required(amount, 'amount')),
    },
  ]
}

export function dollarSales(state: BusinessState, seat: Seat): BusinessChoice[] {
  const { dollarRate } = editionOf(state)
  const most = dollarsOf(state, seat)
  if (most === 0) return []
  return [
    {
      kind: 'sellDollars',
      amount: dollarsUpTo(most),
      label: (say) => ({
        ru: `Продать доллары по ${say.money(dollarRate)}`,
        en: `Sell dollars at ${say.money(dollarRate)}`,
      }),
      perform: (context, { amount }) => sellDollars(context, seat, required(amount, 'amount')),
    },
  ]
}

/** Sells only as many dollars as cover the shortfall. */
export const sellingDollars: Stage<BusinessState> = (state, seat, shortfall) => {
  const { dollarRate } = editionOf(state)
  const dollars = Math.min(dollarsOf(state, seat), Math.ceil(shortfall / dollarRate))
  if (dollars === 0) return undefined
  return {
    label: (say) => ({
      ru: `Продать ${say.money(dollars, DOLLARS)} за ${say.money(dollars * dollarRate)}`,
      en: `Sell ${say.money(dollars, DOLLARS)} for ${say.money(dollars * dollarRate)}`,
    }),
    perform: (context) => sellDollars(context, seat, dollars),
  }
}

export const currencyExchange: BusinessQuestionStep = {
  ask(state, { seat }) {
    const { dollarRate } = editionOf(state)
    const conversions = [...dollarPurchases(state, seat), ...dollarSales(state, seat)]
    if (conversions.length === 0) return []
    return [
      {
        seat,
        kind: 'currencyExchange',
        cell: EXCHANGE,
        sum: dollarRate,
        prompt: (say) => ({
          ru: `Доллар стоит ${say.money(dollarRate)}. Можно провести один обмен.`,
          en: `A dollar costs ${say.money(dollarRate)}. You may make one conversion.`,
        }),
        actions: [...conversions, declineChoice(seat, EXCHANGE)],
      },
    ]
  },
}
