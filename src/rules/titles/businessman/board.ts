import type { Place } from '../../engine/components.js'
import { type CellLayout, layOut, ringPlaces } from '../../mechanics/board.js'
import { firm, plot, type PrintedCell } from './cells.js'
import * as foreign from './foreign-cells.js'
import * as home from './home-cells.js'
import type { Sums } from './sums.js'

// Figures that look like misprints are kept as found; docs/titles/businessman.md lists them.
const bigRing = (sums: Sums): PrintedCell[] => [
  home.start(sums),
  plot(1, ['Свобода', 'Svoboda'], 12_000, [2_000, 20_000, 60_000]),
  home.win,
  plot(1, ['Юг Мебель', 'Yug Furniture'], 13_000, [3_000, 25_000, 70_000]),
  home.notice,
  plot(1, ['Динамо', 'Dynamo'], 14_000, [4_000, 30_000, 80_000]),
  plot(2, ['Москва', 'Moskva'], 11_000, [1_900, 18_000, 65_000]),
  home.surprise,
  plot(2, ['Лира', 'Lira'], 10_000, [1_500, 15_000, 55_000]),
  plot(2, ['Импульс', 'Impulse'], 9_000, [1_100, 12_000, 45_000]),
  home.exchange,
  plot(3, ['Пассаж', 'Passage'], 31_000, [6_000, 39_000, 120_000]),
  home.gift,
  plot(3, ['Люкс', 'Luxe'], 30_000, [5_800, 36_000, 115_000]),
  home.surprise,
  plot(3, ['Саверо', 'Savero'], 29_000, [5_600, 31_000, 110_000]),
  plot(4, ['Лужники', 'Luzhniki'], 17_000, [3_100, 21_000, 71_000]),
  home.notice,
  plot(4, ['Россия', 'Rossiya'], 18_000, [3_300, 22_000, 74_000]),
  plot(4, ['Медео', 'Medeo'], 19_000, [3_600, 23_000, 77_000]),
  home.broker(sums),
  plot(5, ['Театр Пугачёвой', 'Pugacheva Theatre'], 28_000, [6_100, 35_000, 96_000]),
  plot(5, ['Лицедеи', 'Litsedei'], 27_000, [5_600, 33_000, 93_000]),
  home.fine,
  plot(5, ['МХАТ', 'Moscow Art Theatre'], 26_000, [5_100, 31_000, 90_000]),
  home.bank(sums),
  plot(6, ['Ростсельмаш', 'Rostselmash'], 32_000, [5_100, 31_000, 90_000]),
  home.notice,
  plot(6, ['РАФ', 'RAF'], 33_000, [6_000, 50_000, 150_000]),
  plot(6, ['Электроника', 'Elektronika'], 34_000, [6_500, 55_000, 180_000]),
  home.hotel,
  home.customs(sums),
  plot(7, ['Жемчужина', 'Zhemchuzhina'], 22_000, [4_500, 28_000, 87_000]),
  home.profit,
  plot(7, ['Центральная', 'Tsentralnaya'], 23_000, [5_000, 30_000, 89_000]),
  plot(7, ['Дон', 'Don'], 21_000, [3_500, 26_000, 83_000]),
  home.surprise,
  plot(8, ['Аэрофлот', 'Aeroflot'], 8_000, [1_100, 6_300, 36_000]),
  plot(8, ['Спутник', 'Sputnik'], 7_000, [700, 5_500, 28_000]),
  plot(8, ['Совтрансавто', 'Sovtransavto'], 6_000, [500, 4_100, 20_000]),
]

const abroad = (sums: Sums): PrintedCell[] => [
  foreign.customs(sums),
  foreign.customs(sums),
  firm(['Сони', 'Sony'], 55_000, 30_000),
  firm(['Пепси-кола', 'Pepsi-Cola'], 42_000, 28_000),
  firm(['Мистер Д', 'Mister D'], 61_000, 35_000),
  firm(['Мулен Руж', 'Moulin Rouge'], 49_500, 28_000),
  firm(['Пьер Карден', 'Pierre Cardin'], 49_500, 28_000),
  foreign.supermarket,
  firm(['Боинг', 'Boeing'], 58_000, 33_000),
  foreign.exchange,
  foreign.prize,
  foreign.roulette,
  foreign.bank(sums),
  firm(['Диснейленд', 'Disneyland'], 110_000, 64_000),
  firm(['Локхид', 'Lockheed'], 500_000, 240_000),
  firm(['Полидор', 'Polydor'], 750_000, 350_000),
]

const motorway = (sums: Sums): PrintedCell[] => [
  foreign.motorway,
  foreign.motorway,
  foreign.motorwayPrize,
  foreign.motorway,
  foreign.accident(sums),
  foreign.accident(sums),
  foreign.motorway,
  foreign.misfortune,
  foreign.motorway,
  foreign.crossroads(sums),
]

/** Turned so that its Bank and Customs face those of the big ring. */
function placesAbroad(): Place[] {
  const places = ringPlaces(5, 5).map((place) => ({ ...place, x: place.x + 4, y: place.y + 2 }))
  return [...places.slice(12), ...places.slice(0, 12)]
}

/** From beside the Bank abroad, down and round that ring to below the cell where it rejoins it. */
const motorwayPlaces: Place[] = [
  { x: 2, y: 2, width: 1, height: 3 },
  ...[5, 6, 7, 8].map((y) => ({ x: 2, y, width: 1, height: 1 })),
  ...[3, 4, 5, 6, 7].map((x) => ({ x, y: 8, width: 1, height: 1 })),
]

/** The board as printed, with a game's sums on its special cells. */
export function boardWith(sums: Sums): readonly (PrintedCell & CellLayout)[] {
  return layOut(
    [...bigRing(sums), ...abroad(sums), ...motorway(sums)],
    [...ringPlaces(11, 11), ...placesAbroad(), ...motorwayPlaces],
  )
}
