import type { CosmosOptionsInput } from '../../generated/graphql'
import { t } from '../../language/language'
import { auction, type Variants } from '../variant'

export function variants(): Variants<CosmosOptionsInput> {
  return {
    passStartPays: {
      label: t('Start pays', 'Старт платит'),
      choices: [
        [false, t('Only for stopping on it', 'Только за остановку')],
        [true, t('For passing it too', 'И за проход')],
      ],
    },
    loan: {
      label: t('A first bankruptcy', 'Первое банкротство'),
      choices: [
        [true, t('Brings a loan', 'Даёт ссуду')],
        [false, t('Puts you out', 'Выводит из игры')],
      ],
    },
    insuranceEnds: {
      label: t('Insurance ends', 'Страховка кончается'),
      choices: [
        ['LANDING', t('On stopping at an agency', 'При остановке в агентстве')],
        ['PASSING', t('On passing one too', 'И при проходе мимо')],
      ],
    },
    auctionOpening: {
      label: t('Bidding opens', 'Торг начинается'),
      choices: [
        ['STEP', t('At the smallest bid', 'С наименьшей ставки')],
        ['PRICE', t('At the price of the planet', 'С цены планеты')],
      ],
    },
    auction: auction(),
  }
}
