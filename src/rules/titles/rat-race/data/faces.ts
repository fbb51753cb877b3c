import { required, type Money } from '../../../engine/state.js'
import type { Phrase, Text } from '../../../engine/text.js'
import type { AssetKind, Company } from './kinds.js'

/** The fields of every card except a deputy. `amount` is the card's main figure. */
export interface Priced {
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

/** Flavour texts for a kind of card, from the cheapest up. */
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
