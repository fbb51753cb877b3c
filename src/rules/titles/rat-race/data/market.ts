import type { Money } from '../../../engine/state.js'
import type { DeckList } from '../../../mechanics/figures.js'
import type { WithCopies } from './faces.js'
import type { Commodity } from './kinds.js'
import {
  appointment,
  companyBankruptcy,
  expansion,
  type MarketFace,
  offer,
  political,
  reElection,
} from './market-faces.js'

function offers(commodity: Commodity, prices: readonly Money[]): WithCopies<MarketFace>[] {
  return prices.map((price) => [offer(commodity, price), 1])
}

export const market: DeckList<MarketFace> = {
  id: 'market',
  name: { ru: 'События на рынке', en: 'Market Events' },
  faces: [
    ...offers(
      'countryLand',
      [
        600, 1_200, 1_600, 2_200, 2_800, 3_600, 4_000, 4_800, 5_500, 6_000, 7_500, 8_500, 9_500, 10_000,
        12_500, 14_500, 16_000, 20_000,
      ],
    ),
    ...offers('cityLand', [20_000, 30_000, 40_000, 50_000, 60_000, 75_000]),
    ...offers(
      'house',
      [25_000, 45_000, 60_000, 75_000, 85_000, 90_000, 110_000, 120_000, 130_000, 150_000, 160_000],
    ),
    ...offers('GC', [50, 80, 120, 150, 180, 200, 220, 260]),
    ...offers('CST', [120, 250, 400, 550, 750, 850, 1_000, 1_500]),
    ...offers('TO', [5, 25, 60, 140, 240, 350, 600]),
    ...offers('SCHGP', [5, 10, 20]),

    [companyBankruptcy('TO', 1), 1],
    [companyBankruptcy('TO', 2), 1],
    [companyBankruptcy('SCHGP', 0), 1],

    [expansion(250), 2],
    [expansion(500), 4],
    [expansion(750), 4],
    [expansion(1_000), 4],
    [expansion(1_250), 4],
    [expansion(1_500), 2],
    [expansion(2_000), 2],
    [expansion(2_500), 2],

    [reElection, 1],
    [appointment(300_000, 'глава налоговой', 'tax chief'), 1],
    [appointment(600_000, 'министр внутренних дел', 'interior minister'), 1],
    [appointment(1_000_000, 'генеральный прокурор', 'prosecutor general'), 1],

    [political('smallBusiness', 200, 'Грант дошёл, почти весь', 'A start-up grant arrives, most of it'), 1],
    [political('smallBusiness', -100, 'Введена лицензия на лицензию', 'A licence now needs a licence'), 1],
    [political('mediumBusiness', 5_000, 'Госзаказ достался всем', 'A state contract for all'), 1],
    [political('mediumBusiness', -3_000, 'Заглянул пожарный инспектор', 'The fire inspector calls'), 1],
    [
      political('mediumBusiness', -8_000, 'Пошлина для вашей же пользы', 'An import duty, for your own good'),
      1,
    ],
    [political('largeBusiness', 100_000, 'Экспорт поддержали деньгами', 'An export subsidy'), 1],
    [political('largeBusiness', -50_000, 'Добровольный взнос на выборы', 'A voluntary election levy'), 1],
    [political('largeBusiness', -150_000, 'Обещали: девальвации не будет', 'Devaluation was ruled out'), 1],
  ],
}
