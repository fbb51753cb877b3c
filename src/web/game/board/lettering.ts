import type { CellFragment } from '../../generated/graphql'
import { clamp, inset, scaled, type Place } from './geometry'
import { stubsOf } from './stubs'

/** The side of a cell, in pixels, from which a whole name is legible. */
export const LEGIBLE = 50
/** The height of a wide cell's heading. */
export const HEADING = 46

type Printed = Pick<CellFragment, 'kind' | 'price' | 'place'>
type Face = 'plot' | 'wide' | 'named' | 'pictogram'

/** How many letters of a name fit a cell of this side in pixels, or null if whole names do. */
export function lettersAt(side: number): number | null {
  return side >= LEGIBLE ? null : clamp(Math.round(side / 5), 7, 9)
}

export function stubSizeOf(letters: number): number {
  return Math.round(225 / letters)
}

export function faceOf({ kind, price, place }: Printed, icons: object, hasNames: boolean): Face {
  if (place.width >= 2) return 'wide'
  if (kind in icons && !hasNames) return 'pictogram'
  return price === null ? 'named' : 'plot'
}

/** The part of a cell where its name may be, which tokens keep off. */
export function nameZoneOf(cell: Printed, icons: object, hasNames: boolean): Place | null {
  const face = faceOf(cell, icons, hasNames)
  const place = scaled(cell.place)
  if (face === 'pictogram') return null
  if (face === 'wide') return { ...place, height: HEADING }
  if (face === 'plot') return { ...inset(place, 5), y: place.y + 24, height: place.height - 42 }
  return { ...inset(place, 5), y: place.y + 42, height: place.height - 47 }
}

/** By name: what stands for it on a cell that holds so many letters. */
export function stubsOn(cells: Pick<CellFragment, 'name' | 'price'>[], letters: number): Map<string, string> {
  return stubsOf(
    cells.filter(({ price }) => price !== null).map(({ name }) => name),
    letters,
  )
}
