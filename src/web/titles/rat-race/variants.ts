import type { RatRaceOptionsInput } from '../../generated/graphql'
import { t } from '../../language/language'
import type { Variants } from '../variant'

export function variants(): Variants<RatRaceOptionsInput> {
  return {
    victory: {
      label: t('To win', 'Для победы нужно'),
      choices: [
        ['FULL', t('Cottage, yacht, plane and whim', 'Коттедж, яхта, самолёт, причуда')],
        ['OUTER_RING', t('Reach the outer ring first', 'Выйти на внешний круг')],
      ],
    },
  }
}
