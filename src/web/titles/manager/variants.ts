import type { ManagerOptionsInput } from '../../generated/graphql'
import { t } from '../../language/language'
import { auction, type Variants } from '../variant'

export function variants(): Variants<ManagerOptionsInput> {
  return {
    edition: {
      label: t('Edition', 'Издание'),
      choices: [
        ['LENINGRAD', t('Leningrad', 'Ленинградское')],
        ['ODESSA', t('Odessa: ten times the cash', 'Одесское: денег вдесятеро')],
      ],
    },
    auction: auction(),
  }
}
