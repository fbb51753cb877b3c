import type { Place } from '../../../engine/components.js'
import { type CellIndex, required } from '../../../engine/state.js'
import { layOut, ringPlaces } from '../../../mechanics/board.js'
import { type Sector, type SectorKind, sectorOf, type Whim, whim } from './sectors.js'

// prettier-ignore
const INNER: readonly SectorKind[] = [
  'start', 'business', 'purchases', 'chance', 'expenses', 'market', 'chance', 'purchases',
  'expenses', 'market', 'business', 'bankruptcy', 'market', 'expenses', 'business', 'chance',
  'purchases', 'expenses', 'market', 'chance', 'business', 'expenses', 'market', 'payday',
  'chance', 'business', 'expenses', 'market', 'wedding', 'purchases', 'chance', 'expenses',
  'market', 'rest', 'chance', 'business', 'expenses', 'market', 'payday', 'purchases',
  'chance', 'expenses', 'market', 'chance', 'business', 'expenses', 'market', 'chance',
  'purchases', 'business', 'child', 'expenses', 'chance', 'business', 'expenses', 'market',
  'chance', 'divorce', 'purchases', 'expenses', 'market', 'expenses', 'payday', 'expenses',
  'market', 'chance', 'business', 'fired', 'expenses', 'chance', 'purchases', 'business',
  'wedding', 'expenses', 'market', 'chance', 'expenses', 'payday',
]

// prettier-ignore
const OUTER: readonly (SectorKind | Whim)[] = [
  'start', whim(1_000_000, 'Скаковая лошадь', 'Racehorse'),
  'purchases', 'business', whim(6_000_000, 'Виноградник', 'Vineyard'),
  'market', 'chance', whim(2_500_000, 'Полярная экспедиция', 'Polar expedition'),
  'business', 'market', 'bankruptcy', 'chance', whim(12_000_000, 'Личный остров', 'Private island'),
  'purchases', whim(1_500_000, 'Коллекция ретромобилей', 'Vintage car collection'),
  'business', 'chance', 'market', whim(4_000_000, 'Собственный фильм', 'Own feature film'),
  'purchases', whim(8_000_000, 'Средневековый замок', 'Medieval castle'),
  'profit', whim(500_000, 'Памятник себе', 'Own statue'),
  'purchases', 'business', 'deputy', whim(15_000_000, 'Футбольный клуб', 'Football club'),
  'chance', 'market', whim(3_000_000, 'Личный зоопарк', 'Private zoo'),
  'purchases', 'business', 'deputy', whim(5_000_000, 'Полотно старого мастера', 'Old master painting'),
  'chance', 'market', 'profit', 'chance', whim(2_000_000, 'День рождения со звёздами', 'All-star birthday'),
  'business', 'purchases', whim(9_000_000, 'Горнолыжный курорт', 'Ski resort'),
  'market', 'chance', whim(3_500_000, 'Подводная лодка', 'Submarine'),
  'business', 'chance', 'tax', whim(1_200_000, 'Полёт на воздушном шаре', 'Balloon voyage'),
  'purchases', whim(10_000_000, 'Телеканал', 'TV channel'),
  'market', 'business', whim(4_500_000, 'Поле для гольфа', 'Golf course'),
  'chance', 'purchases', whim(7_000_000, 'Редкий бриллиант', 'Rare diamond'),
  'market', 'profit', whim(1_800_000, 'Дворянский титул', 'Noble title'),
  'purchases', 'business', 'deputy', whim(20_000_000, 'Полёт в космос', 'Space flight'),
  'chance', 'market', whim(5_500_000, 'Оперный театр', 'Opera house'),
  'purchases', 'chance', 'deputy', whim(800_000, 'Скелет динозавра', 'Dinosaur skeleton'),
  'chance', 'market', 'profit',
]

export const INNER_START: CellIndex = 0
export const OUTER_START: CellIndex = INNER.length

/** The inner ring is the longer of the two, so it winds to fit: each leg is a direction and a length. */
// prettier-ignore
const INNER_LEGS = [
  [-1, 0, 5], [0, -1, 5], [-1, 0, 5], [0, 1, 5], [-1, 0, 5], [0, -1, 14],
  [1, 0, 5], [0, 1, 5], [1, 0, 5], [0, -1, 5], [1, 0, 5], [0, 1, 14],
] as const

function innerPlaces(): Place[] {
  const places: Place[] = []
  let [x, y] = [17, 16]
  for (const [across, down, length] of INNER_LEGS) {
    for (let step = 0; step < length; step++) {
      places.push({ x, y, width: 1, height: 1 })
      x += across
      y += down
    }
  }
  return places
}

export const printedCells = layOut(
  [...INNER, ...OUTER].map((cell): Sector => (typeof cell === 'string' ? sectorOf(cell) : cell)),
  [...innerPlaces(), ...ringPlaces(20, 19)],
)

/** No figure changes a sector's kind. Its price is in the game's edition. */
export function kindAt(cell: CellIndex): Sector['kind'] {
  return required(printedCells[cell], 'cell').kind
}
