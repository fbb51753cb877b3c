import { type Detail, fact, figure, type Situation } from '../../engine/briefing.js'
import { type CellIndex, type CoreState, type Money, required } from '../../engine/state.js'
import type { Language, Phrase, Say } from '../../engine/text.js'
import { capitalised, type Pair } from '../../engine/wording.js'
import { cashOf } from '../money.js'

/* Details that decisions of many kinds have, so that each has one key and one label. */

export function cashDetail({ state, seat }: Situation<CoreState>): Detail {
  return figure('cash', ['Наличные', 'Cash'], cashOf(state, seat))
}

export function priceDetail(price: Money): Detail {
  return figure('price', ['Цена', 'Price'], price)
}

/** Nothing if there is no shortfall. */
export function shortfallDetails(shortfall: Money): Detail[] {
  return shortfall > 0 ? [figure('shortfall', ['Не хватает', 'Shortfall'], shortfall)] : []
}

/** The question's cell and sum, for the kinds of decision that always have them. */
export function cellOf({ question }: Situation<unknown>): CellIndex {
  return required(question.cell, 'cell')
}

export function sumAsked({ question }: Situation<unknown>): Money {
  return required(question.sum, 'sum')
}

/** "From 100 to 500", or the one sum if they are all equal. */
export function rangeOf(sums: readonly Money[], say: Say): Pair {
  const [least, most] = [say.money(Math.min(...sums)), say.money(Math.max(...sums))]
  return least === most ? [least, least] : [`от ${least} до ${most}`, `from ${least} to ${most}`]
}

/** The labels of some sales, as one list. */
export function salesListed(sales: readonly { readonly label: Phrase }[], say: Say): Pair {
  const labels = sales.map(({ label }) => label(say))
  const joined = (language: Language): string =>
    labels.map(({ [language]: label }) => label.charAt(0).toLowerCase() + label.slice(1)).join('; ')
  return [joined('ru'), joined('en')]
}

/** What `settle` would sell, and how much that would bring. */
export function settleDetail(sales: readonly { readonly label: Phrase }[], raised: Money, say: Say): Detail {
  const [ru, en] = salesListed(sales, say)
  return fact(
    'settle',
    ['Если собрать автоматически', 'If raised automatically'],
    [`${capitalised(ru)}.`, `${capitalised(en)}.`],
    raised,
  )
}

export function settleWarning(sales: readonly { readonly label: Phrase }[], say: Say): Pair {
  const [ru, en] = salesListed(sales, say)
  return [`Для этого придётся ${ru}.`, `This will ${en}.`]
}

/** The most that one throw at a wheel can win and lose. */
export function stakeDetails(outcomes: readonly Money[]): Detail[] {
  return [
    figure('maxWin', ['Наибольший выигрыш за бросок', 'Most that a throw can win'], Math.max(0, ...outcomes)),
    figure(
      'maxLoss',
      ['Наибольший проигрыш за бросок', 'Most that a throw can lose'],
      0 - Math.min(0, ...outcomes),
    ),
  ]
}

/** The chance to win and the average result, from equally likely outcomes. */
export function oddsDetail(key: string, label: Pair, outcomes: readonly Money[], say: Say): Detail {
  const wins = outcomes.filter((amount) => amount > 0).length
  const mean = Math.round(outcomes.reduce((sum, amount) => sum + amount, 0) / outcomes.length)
  const text: Pair = [
    `Шансы на выигрыш — ${wins} из ${outcomes.length}, средний итог — ${say.money(mean)}.`,
    `It wins ${wins} times in ${outcomes.length}, and brings ${say.money(mean)} on average.`,
  ]
  return fact(key, label, text, mean)
}
