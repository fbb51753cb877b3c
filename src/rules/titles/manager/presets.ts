import type { TitlePreset } from '../../engine/title.js'
import type { ManagerOptions } from './state.js'

/** Halfway between the rents of the plots on either side in price, 36,000 and 40,000. */
const CELL_31 = { 'cell.31.rent.2': 38_000 }

export const presets: readonly TitlePreset<ManagerOptions>[] = [
  {
    id: 'leningrad-zeros',
    name: { ru: 'Ленинград с нулями', en: 'Leningrad, zeros restored' },
    description: {
      ru: 'Капитал, Старт и выход с Биржи вдесятеро больше, как в Одессе: участки по карману с первого круга.',
      en: 'Starting cash, Start and the Exchange fee are ten times larger, as in Odessa, so plots are affordable from the first lap.',
    },
    options: { edition: 'leningrad' },
    figures: { startingCash: 200_000, startPayment: 20_000, exchangeFee: 5_000 },
  },
  {
    id: 'leningrad-mended',
    name: { ru: 'Ленинград без опечатки', en: 'Leningrad, misprint mended' },
    description: {
      ru: 'Та же игра с тесными деньгами, но «Юбилей» с двумя филиалами больше не берёт меньше дешёвых соседей.',
      en: 'The same game of tight money, but Yubiley with two branches no longer charges less than cheaper plots.',
    },
    options: { edition: 'leningrad' },
    figures: CELL_31,
  },
  {
    id: 'odessa-mended',
    name: { ru: 'Одесса без опечаток', en: 'Odessa, misprints mended' },
    description: {
      ru: 'Шесть сомнительных плат за наём приведены в ряд с остальными. Играется почти так же.',
      en: 'Six doubtful rents are brought into line with the rest. It plays much the same.',
    },
    options: { edition: 'odessa' },
    figures: {
      'cell.7.rent.4': 65_000,
      'cell.14.rent.1': 6_500,
      'cell.17.rent.1': 8_000,
      'cell.26.rent.0': 3_600,
      ...CELL_31,
      'cell.39.rent.1': 18_000,
    },
  },
]
