import { withFigures } from '../../../engine/figures.js'
import type { Money } from '../../../engine/state.js'
import type { Text } from '../../../engine/text.js'
import type { DeckList } from '../../../mechanics/figures.js'
import { type AssetFace, businessFigures, type WithCopies, withStory } from './faces.js'
import type { BusinessKind } from './kinds.js'

export type BusinessRow = readonly [investment: Money, income: Money, copies: number, ru: string, en: string]

export function businessDeck(
  id: string,
  name: Text,
  kind: BusinessKind,
  rows: readonly BusinessRow[],
): DeckList<AssetFace> {
  const faces = rows.map(([investment, earnings, copies, ru, en]): WithCopies<AssetFace> => {
    const title = { ru, en }
    const face = withFigures(businessFigures(investment, earnings), ({ amount, income }): AssetFace => {
      const text = withStory(title, (say) => ({
        ru: `Вложения — ${say.money(amount)}, доход — ${say.money(income)} в месяц.`,
        en: `Invest ${say.money(amount)} to earn ${say.money(income)} a month.`,
      }))
      return { name: `${investment}-${earnings}`, kind, title, amount, income, text }
    })
    return [face, copies]
  })
  return { id, name, faces }
}
