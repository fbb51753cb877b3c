import type { Place } from '../../engine/components.js'
import type { Money } from '../../engine/state.js'
import { layOut, ringPlaces } from '../../mechanics/board.js'
import { base, type EmpireCell, planet, type PrintedCell, tower } from './cells.js'
import * as special from './special-cells.js'

export const HOMER = 0
export const COLLAPSE = 3
export const ANABIOSIS = 9
export const LEM = 37
export const SPACEPORT = 38
export const NULL_TRANSITION = 39
export const MIND_SWAP = 40
export const ANTIWORLD = 41
export const FIRST_SECTOR = 42

const homer = planet('A', ['Гомер', 'Homer'], 60, [10, 30, 60, 120, 180], 50)

// prettier-ignore
const afterHomer: PrintedCell[] = [
  special.xFactor,
  planet('A', ['Апулей', 'Apuleius'], 70, [10, 30, 70, 130, 200], 50),
  special.collapse,
  base(['База пиратов', 'Pirate Base']),
  planet('B', ['Данте', 'Dante'], 100, [10, 40, 90, 190, 300], 50),
  special.contact,
  planet('B', ['Рабле', 'Rabelais'], 100, [10, 40, 90, 190, 300], 50),
  planet('B', ['Вольтер', 'Voltaire'], 120, [10, 50, 110, 220, 350], 50),
  special.anabiosis,
  planet('C', ['Гофман', 'Hoffmann'], 140, [10, 60, 130, 260, 400], 100),
  planet('C', ['Гоголь', 'Gogol'], 140, [10, 60, 130, 270, 420], 100),
  tower(['Башня рабов', 'Tower of Slaves']),
  planet('C', ['По', 'Poe'], 160, [10, 70, 150, 300, 470], 100),
  base(['База пришельцев', 'Alien Base']),
  planet('D', ['Верн', 'Verne'], 180, [10, 80, 170, 350, 520], 100),
  planet('D', ['Уэллс', 'Wells'], 180, [10, 80, 180, 360, 550], 100),
  special.xFactor,
  planet('D', ['Чапек', 'Čapek'], 200, [20, 90, 190, 390, 590], 100),
  planet('E', ['Казанцев', 'Kazantsev'], 220, [20, 100, 210, 420, 630], 150),
  planet('E', ['Комацу', 'Komatsu'], 220, [20, 100, 210, 430, 650], 150),
  special.contact,
  planet('E', ['Уиндем', 'Wyndham'], 240, [20, 110, 230, 460, 700], 150),
  base(['База империи', 'Imperial Base']),
  planet('F', ['Шекли', 'Sheckley'], 260, [20, 120, 250, 480, 740], 150),
  tower(['Башня смерти', 'Tower of Death']),
  planet('F', ['Саймак', 'Simak'], 260, [20, 120, 250, 490, 760], 150),
  planet('F', ['Кларк', 'Clarke'], 280, [30, 130, 270, 530, 800], 150),
  special.zone,
  planet('G', ['Азимов', 'Asimov'], 300, [30, 140, 290, 570, 880], 200),
  planet('G', ['Бредбери', 'Bradbury'], 300, [30, 140, 290, 580, 890], 200),
  special.xFactor,
  planet('G', ['Стругацкие', 'The Strugatskys'], 320, [30, 150, 310, 600, 920], 200),
  base(['База федерации', 'Federation Base']),
  special.chronoclasm,
  planet('H', ['Ефремов', 'Yefremov'], 380, [30, 180, 370, 720, 1_100], 200),
  special.contact,
  { ...planet('H', ['Лем', 'Lem'], 400, [40, 190, 400, 850, 1_300], 200), note: special.lemNote },
]

const subspace = [
  special.sector('I', [29, 30, 35]),
  special.sector('II', [2, 7, 8]),
  special.sector('III', [10, 11, 15, 16]),
  special.sector('IV', [20, 22, 26, 27]),
]

/** Counter-clockwise, in the middle of the board. */
const smallCirclePlaces: Place[] = [
  { x: 5, y: 6, width: 2, height: 2 },
  { x: 5, y: 3, width: 2, height: 2 },
  { x: 3, y: 3, width: 2, height: 2 },
  { x: 3, y: 6, width: 2, height: 2 },
]

/** Clockwise round the small circle. Each sector faces the side of the ring that its exits are on. */
const subspacePlaces: Place[] = [
  { x: 7, y: 3, width: 1, height: 5 },
  { x: 3, y: 8, width: 4, height: 1 },
  { x: 2, y: 3, width: 1, height: 5 },
  { x: 3, y: 2, width: 4, height: 1 },
]

/** The board as printed, with a game's sums on its special cells. */
export function boardWith(
  sums: Readonly<Record<'startPayment' | 'mindSwapFee' | 'payPerSector', Money>>,
): readonly EmpireCell[] {
  const outerRing = [{ ...homer, note: special.homerNote(sums.startPayment) }, ...afterHomer]
  const smallCircle = [
    special.spaceport,
    special.nullTransition(sums.payPerSector),
    special.mindSwap(sums.mindSwapFee),
    special.antiworld,
  ]
  return layOut(
    [...outerRing, ...smallCircle, ...subspace],
    [...ringPlaces(10, 11), ...smallCirclePlaces, ...subspacePlaces],
  )
}
