import { type CellLayout, layOut, ringPlaces } from '../../mechanics/board.js'
import { chance, exchange, insurer, lottery, plot, type PrintedCell, start, taxOffice } from './cells.js'
import type { Sums } from './sums.js'

export type BusinessCell = PrintedCell & CellLayout
export type BusinessPlot = Extract<BusinessCell, { kind: 'plot' }>

const places = ringPlaces(11, 11)

export const CELL_COUNT = places.length

export function boardWith(sums: Sums): readonly BusinessCell[] {
  const printed = [
    start(sums),
    plot('A', ['Славянский базар', 'Slavic Bazaar'], 1_000, [200, 900, 1_900, 4_000, 8_000]),
    plot('A', ['Арбат', 'Arbat'], 1_400, [250, 1_200, 2_500, 5_200, 10_400]),
    lottery(150),
    plot('A', ['Макдоналдс', 'McDonald’s'], 1_800, [350, 1_500, 3_100, 6_400, 12_800]),
    chance,
    plot('B', ['Петровский пассаж', 'Petrovsky Passage'], 2_200, [450, 1_800, 3_700, 7_600, 15_200]),
    plot('B', ['Гостиный двор', 'Gostiny Dvor'], 2_600, [500, 2_100, 4_300, 8_800, 17_600]),
    lottery(300),
    plot('B', ['ГУМ', 'GUM'], 3_000, [600, 2_400, 4_900, 10_000, 20_000]),
    insurer(sums),
    plot('C', ['Националь', 'National'], 3_400, [700, 2_700, 5_500, 11_200, 22_400]),
    plot('C', ['Метрополь', 'Metropol'], 3_800, [750, 3_000, 6_100, 12_400, 24_800]),
    lottery(250),
    plot('C', ['Космос', 'Cosmos'], 4_200, [850, 3_300, 6_700, 13_600, 27_200]),
    chance,
    plot('D', ['Посредник', 'Posrednik'], 4_600, [950, 3_600, 7_300, 14_800, 29_600]),
    plot('D', ['ЭКО', 'EKO'], 5_000, [1_000, 3_900, 7_900, 16_000, 32_000]),
    lottery(300),
    plot('D', ['Коммерсантъ', 'Kommersant'], 5_400, [1_100, 4_200, 8_500, 17_200, 34_400]),
    exchange(sums),
    plot('E', ['Марат', 'Marat'], 5_800, [1_200, 4_500, 9_100, 18_400, 36_800]),
    plot('E', ['Киянка', 'Kiyanka'], 6_200, [1_250, 4_800, 9_700, 19_600, 39_200]),
    lottery(350),
    plot('E', ['Скороход', 'Skorokhod'], 6_600, [1_350, 5_100, 10_300, 20_800, 41_600]),
    chance,
    plot('F', ['Арсенал', 'Arsenal'], 7_000, [1_450, 5_400, 10_900, 22_000, 44_000]),
    plot('F', ['Уралмаш', 'Uralmash'], 7_400, [1_500, 5_700, 11_500, 23_200, 46_400]),
    lottery(400),
    plot('F', ['Азовсталь', 'Azovstal'], 7_800, [1_600, 6_000, 12_100, 24_400, 48_800]),
    taxOffice(sums),
    plot('G', ['РАФ', 'RAF'], 8_200, [1_700, 6_300, 12_700, 25_600, 51_200]),
    plot('G', ['ЗАЗ', 'ZAZ'], 8_600, [1_750, 6_600, 13_300, 26_800, 53_600]),
    lottery(450),
    plot('G', ['ВАЗ', 'VAZ'], 9_000, [1_850, 6_900, 13_900, 28_000, 56_000]),
    chance,
    plot('H', ['Красноярская ГЭС', 'Krasnoyarsk Dam'], 8_400, [1_950, 7_200, 14_500, 29_200, 58_400]),
    plot('H', ['Братская ГЭС', 'Bratsk Dam'], 9_800, [2_000, 7_500, 15_100, 30_400, 60_800]),
    lottery(500),
    plot('H', ['Днепрогэс', 'Dnieper Dam'], 10_200, [2_050, 7_800, 15_700, 31_600, 63_200]),
  ]
  return layOut(printed, places)
}
