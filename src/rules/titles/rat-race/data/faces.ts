import { type FigureSpec, type Reprintable, sumFigure, withFigures } from '../../../engine/figures.js'
import { required, type Money } from '../../../engine/state.js'
import type { Phrase, Text } from '../../../engine/text.js'
import type { Pair } from '../../../engine/wording.js'
import { priceFigure } from '../../../mechanics/figures.js'
import type { AssetKind, Company } from './kinds.js'

/** The fields of every card except a deputy. `amount` is the card's main figure. */
export interface Priced extends Reprintable {
  readonly name: string
  readonly amount: Money
  readonly text: Phrase
}

/** A card that its buyer keeps. `amount` is the whole price. */
export interface AssetFace extends Priced {
  readonly kind: AssetKind
  /** What the balance sheet calls it. */
  readonly title: Text
  readonly income?: Money
  /** In sotkas: a sotka is 100 square metres. */
  readonly area?: number
  /** How many OK deputies it uses up. */
  readonly deputies?: number
  readonly credit?: { readonly payment: Money; readonly paymentsLeft: number }
}

export type WithCopies<Face> = readonly [face: Face, copies: number]

/** `withFigures` for a card whose one figure is a price. */
export function withPrice<const Made extends object>(
  printed: Money,
  make: (price: Money) => Made,
  name: Pair = ['Цена', 'Price'],
): Made & Reprintable {
  return withFigures({ amount: priceFigure(name, printed) }, ({ amount }) => make(amount))
}

export function businessFigures(amount: Money, income: Money): Record<'amount' | 'income', FigureSpec> {
  return {
    amount: priceFigure(['Вложения', 'Investment'], amount),
    income: sumFigure(['Доход в месяц', 'Income a month'], income),
  }
}

/** Flavour texts for a kind of card, from the cheapest up. A card keeps the one of its printed figure. */
export type Tiers = readonly (readonly [upTo: Money, ru: string, en: string])[]

export function tierOf(tiers: Tiers, figure: number): Text {
  const [, ru, en] = required(
    tiers.find(([upTo]) => figure <= upTo),
    'tier',
  )
  return { ru, en }
}

/** A card's text: a line of flavour, and then its effect. */
export function withStory(story: Text, terms: Phrase): Phrase {
  return (say) => {
    const { ru, en } = terms(say)
    return { ru: `${story.ru}. ${ru}`, en: `${story.en}. ${en}` }
  }
}

export const TICKERS: Readonly<Record<Company, Text>> = {
  GC: { ru: 'GC', en: 'GC' },
  CST: { ru: 'CST', en: 'CST' },
  TO: { ru: 'TO', en: 'TO' },
  SCHGP: { ru: 'ЩГП', en: 'SCHGP' },
}
