import { defineObjection } from '../../engine/objection.js'
import type { Money, Seat } from '../../engine/state.js'
import type { Say } from '../../engine/text.js'
import { cellOfTarget, cellTarget } from '../deeds/targets.js'
import { itemName, itemTerm } from './items.js'

/** The text names nobody, since `to` may be a seat that does not exist. */
export const notAnOpponent = defineObjection<{ to: Seat }>('NOT_AN_OPPONENT', () => ({
  en: 'A trade can be offered only to an opponent who is still in the game.',
  ru: 'Сделку можно предложить только сопернику, который ещё в игре.',
}))

export const offerWithoutItems = defineObjection('OFFER_WITHOUT_ITEMS', () => ({
  en: 'A trade must include something besides cash.',
  ru: 'В сделке должно быть что-то кроме денег.',
}))

export const invalidCash = defineObjection('OFFER_CASH_INVALID', () => ({
  en: 'Cash in a trade must be a whole number, and not negative.',
  ru: 'Сумма в сделке должна быть целой и неотрицательной.',
}))

export const emptySide = defineObjection('OFFER_SIDE_EMPTY', ({ seat }: { seat: Seat }, say) => ({
  en: `Gifts are not allowed: ${say.seat(seat)} must give something too.`,
  ru: `Дарить нельзя, а ${say.seat(seat)} в этой сделке ничего не отдаёт.`,
}))

export const cashLacking = defineObjection(
  'OFFER_CASH_LACKING',
  ({ seat, cash }: { seat: Seat; cash: Money }, say) => ({
    en: `${say.seat(seat)} does not have ${say.money(cash)} in cash.`,
    ru: `${say.seat(seat)} не может отдать ${say.money(cash)}: не хватает наличных.`,
  }),
)

export const itemRepeated = defineObjection('OFFER_ITEM_REPEATED', () => ({
  en: 'The trade names the same item twice.',
  ru: 'В сделке одно и то же названо дважды.',
}))

export const itemNotTradable = defineObjection(
  'ITEM_NOT_TRADABLE',
  ({ seat, item }: { seat: Seat; item: string }, say) =>
    isKnownItem(item, say)
      ? {
          en: `${say.seat(seat)} cannot trade ${itemName(item, say)} now.`,
          ru: `${say.seat(seat)} не может отдать ${itemName(item, say)} в этой сделке.`,
        }
      : { en: `This game has no item “${item}”.`, ru: `В этой игре нет предмета «${item}».` },
)

/** A client may send any text as an item. */
function isKnownItem(item: string, say: Say): boolean {
  const cell = cellOfTarget(item)
  return cell === undefined ? say.hasTerm(itemTerm(item)) : item === cellTarget(cell) && say.hasCell(cell)
}
