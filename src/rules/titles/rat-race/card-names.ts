import { type CardId, required } from '../../engine/state.js'
import type { Text } from '../../engine/text.js'
import { enumeratedTexts } from '../../engine/wording.js'
import { printedEdition } from './edition.js'

export function professionName(card: CardId): Text {
  return printedEdition.professionCard(card).title
}

export function isAssetCard(card: CardId): boolean {
  return 'title' in printedEdition.opportunityCard(card)
}

/** What the balance sheet calls the asset on this card. */
export function assetName(card: CardId): Text {
  const face = printedEdition.opportunityCard(card)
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
