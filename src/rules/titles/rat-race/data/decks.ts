import type { Card, Deck } from '../../../engine/components.js'
import { type CardId, required } from '../../../engine/state.js'
import type { Text } from '../../../engine/text.js'
import { enumeratedTexts } from '../../../engine/wording.js'
import type { InDeck } from '../../../mechanics/cards/decks.js'
import { chance } from './chance.js'
import type { ChanceFace } from './chance-faces.js'
import { deputies } from './deputies.js'
import { expenses } from './expenses.js'
import { large } from './large.js'
import { market } from './market.js'
import { medium } from './medium.js'
import { professions } from './professions.js'
import { purchases } from './purchases.js'
import { small } from './small.js'

const { woman, man } = professions

export const decks: readonly Deck[] = [
  small,
  medium,
  large,
  expenses,
  chance,
  market,
  purchases,
  deputies,
  woman,
  man,
]

/** A card that its drawer may take or leave. */
export type Opportunity = InDeck<ChanceFace>

function finder<C extends Card>(...among: Deck<C>[]): (card: CardId) => C {
  const byId = new Map(among.flatMap(({ cards }) => cards.map((card) => [card.id, card] as const)))
  return (card) => required(byId.get(card), 'card')
}

export const opportunityCard = finder<Opportunity>(small, medium, large, chance, purchases)
export const marketCard = finder(market)
export const professionCard = finder(woman, man)

/** What the balance sheet calls the asset on this card. */
export function assetName(card: CardId): Text {
  const face = opportunityCard(card)
  return required('title' in face ? face.title : null, 'asset')
}

/** The asset's name in quotes, for use in a sentence. */
export function assetTitle(card: CardId): Text {
  const { ru, en } = assetName(card)
  return { ru: `«${ru}»`, en: `“${en}”` }
}

export function assetTitles(assets: readonly { readonly card: CardId }[]): Text {
  return enumeratedTexts(assets.map(({ card }) => assetTitle(card)))
}
