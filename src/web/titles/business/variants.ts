import type { BusinessOptionsInput } from '../../generated/graphql'
import { t } from '../../language/language'
import { auction, type Variants } from '../variant'

export function variants(): Variants<BusinessOptionsInput> {
  return {
    lapBonus: {
      label: t('For each lap', 'За каждый круг'),
      choices: [
        [false, t('Nothing', 'Ничего')],
        [true, t('A bonus from the bank', 'Премия из банка')],
      ],
    },
    auction: auction(),
  }
}
