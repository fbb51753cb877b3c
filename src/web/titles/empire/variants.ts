import type { EmpireOptionsInput } from '../../generated/graphql'
import { t } from '../../language/language'
import { auction, type Variants } from '../variant'

export function variants(): Variants<EmpireOptionsInput> {
  return {
    innerCircle: {
      label: t('The move from Lem', 'Ход от Лема'),
      choices: [
        ['THROUGH', t('Through the Spaceport', 'Через Космодром')],
        ['LOOP', t('Round the small circle', 'По малому кругу')],
      ],
    },
    auction: auction(),
  }
}
