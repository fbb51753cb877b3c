import { advanceToCard, backToCard, stepsCard } from '../../mechanics/cards/effects.js'
import { broker, exchange, fine, gift, notice, plot, profit, rest, surprise, win } from './cells.js'
import { drawSurprise, expense, income, release, repairs, toExchange } from './faces.js'
import type { CardRow, PrintedEdition } from './printed.js'

const sums = { startingCash: 20_000, startPayment: 2_000, exchangeFee: 500 }

// Figures that look like misprints are kept as found; docs/titles/manager.md lists them.
// prettier-ignore
const board = [
  plot('A', ['Пр. Победа', 'Pobeda Works'], 5_000, [100, 1_000, 3_000, 9_000, 20_000], 5_000),
  plot('A', ['им. Володарского', 'Volodarsky Factory'], 6_000, [400, 1_500, 6_000, 18_000, 45_000], 5_000),
  win,
  plot('A', ['Большевичка', 'Bolshevichka'], 7_000, [600, 2_000, 8_000, 20_000, 50_000], 5_000),
  surprise,
  plot('B', ['СКК Юбилейный', 'Yubileyny Arena'], 9_000, [700, 3_000, 9_000, 25_000, 55_000], 5_000),
  plot('B', ['СКК им. Ленина', 'Lenin Arena'], 10_000, [800, 4_000, 10_000, 30_000, 60_000], 5_000),
  notice,
  plot('B', ['Стадион Кирова', 'Kirov Stadium'], 11_000, [1_200, 5_000, 15_000, 35_000, 65_000], 5_000),
  exchange,
  plot('C', ['Троллейбус, трамвай', 'Trolleybus and Tram'], 13_000, [1_500, 6_000, 20_000, 40_000, 70_000], 10_000),
  plot('C', ['Метро', 'Metro'], 14_000, [2_000, 6_500, 21_000, 42_000, 75_000], 10_000),
  gift,
  plot('C', ['БМП', 'Baltic Shipping'], 15_000, [2_100, 7_000, 22_000, 45_000, 80_000], 10_000),
  surprise,
  plot('D', ['Колизей', 'Coliseum'], 17_000, [2_200, 7_500, 25_000, 50_000, 81_000], 10_000),
  plot('D', ['Кинотеатр Ленинград', 'Leningrad Cinema'], 18_000, [2_300, 8_000, 26_000, 55_000, 85_000], 10_000),
  notice,
  plot('D', ['Театр Кирова', 'Kirov Theatre'], 19_000, [2_400, 8_500, 27_000, 60_000, 86_000], 10_000),
  rest,
  plot('E', ['Универсаль', 'Universal'], 21_000, [2_500, 9_000, 28_000, 61_000, 90_000], 15_000),
  fine,
  plot('E', ['Север', 'Sever'], 22_000, [3_000, 9_500, 29_000, 65_000, 95_000], 15_000),
  plot('E', ['Метрополь', 'Metropol'], 23_000, [3_200, 10_000, 30_000, 70_000, 100_000], 15_000),
  surprise,
  plot('F', ['Гостиница Ленинград', 'Hotel Leningrad'], 25_000, [3_500, 11_000, 31_000, 75_000, 110_000], 15_000),
  plot('F', ['Астория', 'Astoria'], 26_000, [3_600, 12_000, 35_000, 80_000, 120_000], 15_000),
  notice,
  plot('F', ['Прибалтийская', 'Pribaltiyskaya'], 27_000, [3_800, 13_000, 36_000, 85_000, 125_000], 15_000),
  broker,
  plot('G', ['Юбилей', 'Yubiley'], 29_000, [3_900, 14_000, 34_000, 90_000, 130_000], 20_000),
  profit,
  plot('G', ['ДЛТ', 'DLT'], 30_000, [4_000, 15_000, 40_000, 95_000, 135_000], 20_000),
  plot('G', ['Гостиный двор', 'Gostiny Dvor'], 31_000, [4_100, 16_000, 45_000, 100_000, 150_000], 20_000),
  surprise,
  plot('H', ['Кировский завод', 'Kirov Plant'], 33_000, [4_400, 17_000, 50_000, 120_000, 170_000], 20_000),
  notice,
  plot('H', ['ЛОМО', 'LOMO'], 34_000, [4_500, 18_000, 60_000, 140_000, 180_000], 20_000),
  plot('H', ['Электросила', 'Elektrosila'], 35_000, [5_000, 20_000, 75_000, 150_000, 200_000], 20_000),
]

const cards: CardRow[] = [
  [advanceToCard(0), 3, 1],
  [advanceToCard(4), 2, 1],
  [advanceToCard(6), 2, 1],
  [advanceToCard(9), 2, 2],
  [advanceToCard(12), 4, 2],
  [advanceToCard(14), 0, 2],
  [advanceToCard(17), 2, 0],
  [advanceToCard(19), 2, 0],
  [advanceToCard(24), 2, 2],
  [advanceToCard(29), 2, 0],
  [advanceToCard(34), 2, 1],
  [advanceToCard(39), 3, 2],
  [backToCard(27), 2, 0],
  [stepsCard('forward', 2), 3, 2],
  [stepsCard('back', 3), 1, 2],
  [toExchange, 2, 2],
  [release, 2, 1],
  [drawSurprise, 0, 1],
  [repairs(5_000, 10_000), 3, 2],
  [income(1_000), 0, 1],
  [income(5_000), 0, 1],
  [income(10_000), 0, 4],
  [income(20_000), 1, 6],
  [expense(1_000), 3, 4],
  [expense(1_500), 1, 0],
  [expense(5_000), 3, 4],
  [expense(20_000), 1, 4],
]

export const leningrad: PrintedEdition = { sums, board, cards }
