import { layOut, ringPlaces } from '../../mechanics/board.js'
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
import type { Sums } from './sums.js'

const places = ringPlaces(8, 8)

export const CELL_COUNT = places.length

export function boardWith(sums: Sums): readonly CosmosCell[] {
  const printed = [
    start(sums),
    planet('Меркурий', 'Mercury', 100, 20),
    agency(sums),
    fortune,
    planet('Лея', 'Leia', 150, 30),
    planet('Гермес', 'Hermes', 200, 40),
    planet('Ариэль', 'Ariel', 300, 60),
    casino(sums),
    blackHole(sums),
    planet('Плутон', 'Pluto', 250, 50),
    astrologer,
    planet('Цера', 'Cera', 600, 120),
    fortune,
    planet('Сатурн 3', 'Saturn 3', 350, 70),
    pirates,
    agency(sums),
    planet('Уран', 'Uranus', 50, 10),
    fortune,
    planet('Марс', 'Mars', 550, 110),
    blackHole(sums),
    planet('Нептун 5', 'Neptune 5', 450, 90),
    police(sums),
    planet('Фобос', 'Phobos', 700, 140),
    planet('Титан 4', 'Titan 4', 650, 130),
    astrologer,
    planet('Вега', 'Vega', 500, 100),
    planet('Луна 2', 'Luna 2', 400, 80),
    fortune,
  ]
  return layOut(printed, places)
}
