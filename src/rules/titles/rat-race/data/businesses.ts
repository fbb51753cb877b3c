import type { Deck } from '../../../engine/components.js'
import type { Money } from '../../../engine/state.js'
import type { Text } from '../../../engine/text.js'
import { type InDeck, makeDeck } from '../../../mechanics/cards/decks.js'
import { type AssetFace, type WithCopies, withStory } from './faces.js'
import type { BusinessKind } from './kinds.js'

export type BusinessRow = readonly [investment: Money, income: Money, copies: number, ru: string, en: string]

export function businessDeck(
  id: string,
  name: Text,
  kind: BusinessKind,
  rows: readonly BusinessRow[],
): Deck<InDeck<AssetFace>> {
  const faces = rows.map(([amount, income, copies, ru, en]): WithCopies<AssetFace> => {
    const title = { ru, en }
    const text = withStory(title, (say) => ({
      ru: `Вложения — ${say.money(amount)}, доход — ${say.money(income)} в месяц.`,
      en: `Invest ${say.money(amount)} to earn ${say.money(income)} a month.`,
    }))
    return [{ name: `${amount}-${income}`, kind, title, amount, income, text }, copies]
  })
  return makeDeck(id, name, faces)
}
