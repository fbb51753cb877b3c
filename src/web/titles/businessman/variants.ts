import type { BusinessmanOptionsInput } from '../../generated/graphql'
import { t } from '../../language/language'
import type { Variants } from '../variant'

export function variants(): Variants<BusinessmanOptionsInput> {
  return {
    shareLimit: {
      label: t('Four shares of a colour', 'Четыре акции одного цвета'),
      choices: [
        ['HOLDING', t('The most you may hold', 'Предел на руках')],
        ['VISIT', t('The most in one purchase', 'Предел одной покупки')],
      ],
    },
    customsShares: {
      label: t('Customs takes shares', 'Таможня забирает акции'),
      choices: [
        ['SURRENDERED', t('Unpaid', 'Даром')],
        ['SOLD', t('At the current price', 'По текущему курсу')],
      ],
    },
    bankArrow: {
      label: t('The roulette’s To the Bank arrow', 'Стрелка рулетки «В банк»'),
      choices: [
        ['WIN', t('You win the sum', 'Сумму получают')],
        ['PAY', t('You pay the sum', 'Сумму платят')],
      ],
    },
  }
}
