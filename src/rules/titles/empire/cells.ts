import type { CellIndex, Money } from '../../engine/state.js'
import { numerals } from '../../engine/wording.js'
import type { CellLayout, Printed } from '../../mechanics/board.js'

const COLOURS = {
  A: '#9a6a45',
  B: '#58b3d9',
  C: '#b765c2',
  D: '#ec8c32',
  E: '#d23c3c',
  F: '#e6c93a',
  G: '#3aa066',
  H: '#3b54b4',
  bases: '#6f7c8a',
  towers: '#2f9c9c',
}

type Name = readonly [ru: string, en: string]

/** The freight (rent) of a planet with zero to four rockets. */
type Freights = readonly [Money, Money, Money, Money, Money]

type PrintedObject = Printed & { kind: 'planet' | 'base' | 'tower'; price: Money; rents: readonly Money[] }

export type PrintedCell =
  | PrintedObject
  | (Printed & { kind: 'sector'; exits: readonly CellIndex[] })
  | (Printed & { kind: 'xFactor' | 'contact' | 'zone' | 'collapse' | 'anabiosis' | 'chronoclasm' })
  | (Printed & { kind: 'spaceport' | 'nullTransition' | 'mindSwap' | 'antiworld' })

export type EmpireCell = PrintedCell & CellLayout

/** The rulebook's word for whatever can be owned: a planet, a base or a tower. */
export type EmpireObject = PrintedObject & CellLayout

export function isObject(cell: EmpireCell): cell is EmpireObject {
  return cell.price !== undefined
}

function inGroup(group: keyof typeof COLOURS, [ru, en]: Name): Pick<Printed, 'name' | 'group' | 'colour'> {
  return { name: { ru, en }, group, colour: COLOURS[group] }
}

export function planet(
  system: Exclude<keyof typeof COLOURS, 'bases' | 'towers'>,
  name: Name,
  price: Money,
  rents: Freights,
  rocketPrice: Money,
): PrintedCell {
  return { kind: 'planet', ...inGroup(system, name), price, rents, buildingPrice: rocketPrice }
}

export function base(name: Name): PrintedCell {
  return {
    kind: 'base',
    ...inGroup('bases', name),
    price: 200,
    rents: [20, 50, 100, 200],
    note: () => ({
      ru: 'Фрахт зависит от того, сколько баз у владельца: от одной до четырёх.',
      en: 'Freight depends on how many bases the owner has, from one to four.',
    }),
  }
}

export function tower(name: Name): PrintedCell {
  return { kind: 'tower', ...inGroup('towers', name), price: 150, rents: [5, 10] }
}

/** A tower's note names its rates, so it is written once a game's figures are known. */
export function withTowerNote(cell: EmpireCell): EmpireCell {
  if (cell.kind !== 'tower') return cell
  const [one = 0, both = 0] = cell.rents
  const { ru, en } = numerals({ one, both })
  return {
    ...cell,
    note: () => ({
      ru: `Фрахт — новый бросок кубиков, умноженный на ${ru.one}, а если у владельца обе башни — на ${ru.both}.`,
      en: `Freight is a fresh throw of the dice times ${en.one}, or times ${en.both} if the owner has both towers.`,
    }),
  }
}
