import { type Briefing, type Detail, fact, type Situation } from '../../engine/briefing.js'
import type { Money } from '../../engine/state.js'
import type { Pair } from '../../engine/wording.js'
import { plannedSales, type Stage } from '../debt/settling.js'
import { type DeedState, plotAt } from '../deeds/deeds.js'
import { cashOf } from '../money.js'
import { cashDetail, cellOf, priceDetail, salesListed, shortfallDetails, sumAsked } from './details.js'
import { plotDetails, type PropertyTerms } from './plots.js'

/** Whether the deciding seat could raise the price, and one way to do it. */
function coverDetail<State extends DeedState>(
  stages: readonly Stage<State>[],
  { state, seat, say }: Situation<State>,
  price: Money,
): Detail {
  const label: Pair = ['Где взять недостающее', 'Raising the rest']
  const { sales, raised } = plannedSales(state, stages, seat, price)
  if (cashOf(state, seat) + raised < price) {
    return fact(
      'cover',
      label,
      ['Всего имущества на покупку не хватит.', 'All the player’s property would not cover it.'],
      raised,
    )
  }
  const [ru, en] = salesListed(sales, say)
  return fact('cover', label, [`Хватит, если ${ru}.`, `This would cover it: ${en}.`], raised)
}

/** `stages` are the sales that the player may make while deciding, and `ifDeclined` says what becomes of the plot. */
export function purchaseBriefing<State extends DeedState>(
  terms: PropertyTerms<State>,
  stages: readonly Stage<State>[],
  ifDeclined: Pair,
): Briefing<State> {
  return {
    waiting(situation) {
      const [cell, price] = [situation.say.cell(cellOf(situation)), situation.say.money(sumAsked(situation))]
      return [`решает, покупать ли ${cell} за ${price}.`, `is deciding whether to buy ${cell} for ${price}.`]
    },
    details(situation) {
      const { state, seat } = situation
      const price = sumAsked(situation)
      const shortfall = price - cashOf(state, seat)
      return [
        priceDetail(price),
        cashDetail(situation),
        ...shortfallDetails(shortfall),
        ...(shortfall > 0 ? [coverDetail(stages, situation, price)] : []),
        ...plotDetails(terms, situation, plotAt(terms.plots(state), cellOf(situation))),
        fact('ifDeclined', ['Если не покупать', 'If it is not bought'], ifDeclined),
      ]
    },
  }
}

export const AUCTION_FOR_ALL: Pair = [
  'Начнутся торги, в которых участвуют все.',
  'It goes to an auction, in which everyone may bid.',
]
export const STAYS_FREE: Pair = ['Клетка останется свободной.', 'It stays unowned.']
