import { type Reprintable, withAmount } from '../../engine/figures.js'
import type { Money } from '../../engine/state.js'
import type { Phrase, Text } from '../../engine/text.js'
import type { PlainFace } from '../../mechanics/cards/effects.js'
import type { PrintedCell } from './cells.js'

export type CosmosFace =
  | PlainFace
  | (Reprintable & { readonly name: string; readonly text: Phrase } & (
        | { readonly kind: 'missTurn' | 'extraTurn' | 'freeSeat' | 'freePolicy' }
        | { readonly kind: 'fine' | 'toPlanet'; readonly amount: Money }
        | { readonly kind: 'gold'; readonly amount?: Money }
        | { readonly kind: 'nearest'; readonly goal: PrintedCell['kind'] }
      ))

function worded(text: Text): Phrase {
  return () => text
}

export function nearest({ kind: goal, name }: Pick<PrintedCell, 'kind' | 'name'>): CosmosFace {
  const text = worded({
    ru: `Летите вперёд до ближайшей клетки «${name.ru}».`,
    en: `Fly on to the nearest ${name.en}.`,
  })
  return { name: `nearest-${goal}`, kind: 'nearest', goal, text }
}

export function gold(printed: Money): CosmosFace {
  return withAmount(printed, (amount): CosmosFace => ({
    name: `gold-${printed}`,
    kind: 'gold',
    amount,
    text: (say) => ({
      ru: `Возьмите из золота амазонок ${say.money(amount)} или сколько там есть.`,
      en: `Take ${say.money(amount)} of the Amazons’ gold, or as much as there is.`,
    }),
  }))
}

export function toPlanet(printed: Money): CosmosFace {
  return withAmount(printed, (amount): CosmosFace => ({
    name: 'nearest-planet',
    kind: 'toPlanet',
    amount,
    text: (say) => ({
      ru: `Получите ${say.money(amount)} и летите вперёд до ближайшей планеты.`,
      en: `Receive ${say.money(amount)} and fly on to the nearest planet.`,
    }),
  }))
}

export const allGold: CosmosFace = {
  name: 'gold-all',
  kind: 'gold',
  text: worded({ ru: 'Заберите всё золото амазонок.', en: 'Take all the Amazons’ gold.' }),
}

export const policeFine: CosmosFace = withAmount(250, (amount): CosmosFace => ({
  name: 'police',
  kind: 'fine',
  amount,
  text: (say) => ({
    ru: `Заплатите штраф ${say.money(amount)}. Страховка действует.`,
    en: `Pay a fine of ${say.money(amount)}. Insurance covers it.`,
  }),
}))

export const freeSeat: CosmosFace = {
  name: 'free-seat',
  kind: 'freeSeat',
  text: worded({
    ru: 'Летите вперёд до Казино: за место платить не нужно.',
    en: 'Fly on to the Casino, where your seat is free.',
  }),
}

export const freePolicy: CosmosFace = {
  name: 'free-policy',
  kind: 'freePolicy',
  text: worded({
    ru: 'Летите вперёд до ближайшего агентства и получите полную страховку даром.',
    en: 'Fly on to the nearest agency, which insures you in full for nothing.',
  }),
}

export const missTurn: CosmosFace = {
  name: 'miss-turn',
  kind: 'missTurn',
  text: worded({ ru: 'Пропустите ход.', en: 'Miss a turn.' }),
}

export const extraTurn: CosmosFace = {
  name: 'extra-turn',
  kind: 'extraTurn',
  text: worded({ ru: 'Ходите ещё раз.', en: 'Take another turn.' }),
}
