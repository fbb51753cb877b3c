import { type CellIndex, required } from '../../engine/state.js'
import { layOut, ringPlaces } from '../../mechanics/board.js'
import type { Plot } from '../../mechanics/deeds/deeds.js'
import {
  agency,
  astrologer,
  blackHole,
  casino,
  type CosmosCell,
  fortune,
  pirates,
  planet,
  police,
  start,
} from './cells.js'

export const START = 0

const printed = [
  start,
  planet('Меркурий', 'Mercury', 100, 20),
  agency,
  fortune,
  planet('Лея', 'Leia', 150, 30),
  planet('Гермес', 'Hermes', 200, 40),
  planet('Ариэль', 'Ariel', 300, 60),
  casino,
  blackHole,
  planet('Плутон', 'Pluto', 250, 50),
  astrologer,
  planet('Цера', 'Cera', 600, 120),
  fortune,
  planet('Сатурн 3', 'Saturn 3', 350, 70),
  pirates,
  agency,
  planet('Уран', 'Uranus', 50, 10),
  fortune,
  planet('Марс', 'Mars', 550, 110),
  blackHole,
  planet('Нептун 5', 'Neptune 5', 450, 90),
  police,
  planet('Фобос', 'Phobos', 700, 140),
  planet('Титан 4', 'Titan 4', 650, 130),
  astrologer,
  planet('Вега', 'Vega', 500, 100),
  planet('Луна 2', 'Luna 2', 400, 80),
  fortune,
]

export const cells: readonly CosmosCell[] = layOut(printed, ringPlaces(8, 8))

export const planets: readonly Plot[] = cells.filter((cell) => cell.kind === 'planet')

export function cellAt(index: CellIndex): CosmosCell {
  return required(cells[index], 'cell')
}
