import type { CellFragment } from '../../generated/graphql'
import { scaled, sizeOf } from './geometry'
import { nameZoneOf } from './lettering'
import type { BoardPlan } from './plan'
import { type Floor, standsOf } from './standing'

/** The cells, each where its title draws it. */
export function laidOut(board: CellFragment[], { places }: BoardPlan): CellFragment[] {
  return board.map((cell) => ({ ...cell, place: places?.[cell.index] ?? cell.place }))
}

export function floorOf(
  cells: CellFragment[],
  plan: BoardPlan,
  icons: object,
  hasNames: boolean,
  button: Floor['button'],
): Floor {
  const { columns, rows } = sizeOf(cells)
  const bounds = scaled({ x: 0, y: 0, width: columns, height: rows })
  const places = cells.map(({ place }) => scaled(place))
  return {
    bounds,
    places,
    button,
    nameZones: cells.map((cell) => nameZoneOf(cell, icons, hasNames)),
    stands: standsOf(places, bounds).map((stand, cell) => plan.stands?.[cell] ?? stand),
  }
}
