import type { BusinessOptionsInput } from '../../generated/graphql'
import { t } from '../../language/language'
import { auction, type Variants } from '../variant'

export function variants(): Variants<BusinessOptionsInput> {
  return {
    lapBonus: {
      label: t('For each lap', 'За каждый круг'),
      choices: [
        [false, t('Nothing', 'Ничего')],
        [true, t('15,000 from the bank', '15 000 из банка')],
      ],
    },
    auction: auction(),
  }
}
