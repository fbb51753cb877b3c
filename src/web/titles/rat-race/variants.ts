import type { RatRaceOptionsInput } from '../../generated/graphql'
import { t } from '../../language/language'
import type { Variants } from '../variant'

export function variants(): Variants<RatRaceOptionsInput> {
  return {
    victory: {
      label: t('To win', 'Для победы нужно'),
      choices: [
        ['FULL', t('Move up, then buy the luxuries', 'Выйти в богатые и купить роскошь')],
        ['OUTER_RING', t('Reach the outer ring first', 'Выйти на внешний круг')],
      ],
    },
  }
}
