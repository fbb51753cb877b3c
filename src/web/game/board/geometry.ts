import type { CellFragment } from '../../generated/graphql'

/** The side of a cell, in the drawing's units. */
export const UNIT = 100

/** In cells: the gap that the stage leaves for tokens. */
export const STAGE_MARGIN = 0.4

export type Place = CellFragment['place']

export interface Point {
  x: number
  y: number
}

/** A board's size in cells. */
export function sizeOf(board: readonly { place: Place }[]): { columns: number; rows: number } {
  return {
    columns: Math.max(...board.map(({ place }) => place.x + place.width)),
    rows: Math.max(...board.map(({ place }) => place.y + place.height)),
  }
}

/** A board's width over its height. */
export function aspectOf(board: readonly { place: Place }[]): number {
  const { columns, rows } = sizeOf(board)
  return columns / rows
}

export function scaled({ x, y, width, height }: Place): Place {
  return { x: x * UNIT, y: y * UNIT, width: width * UNIT, height: height * UNIT }
}

export function middleOf({ x, y, width, height }: Place): Point {
  return { x: x + width / 2, y: y + height / 2 }
}

/** A rectangle made smaller by so much on each side. */
export function inset({ x, y, width, height }: Place, by: number): Place {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by }
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most)
}

/** The point of a rectangle that is nearest to another. */
export function nearestIn({ x, y, width, height }: Place, towards: Point): Point {
  return { x: clamp(towards.x, x, x + width), y: clamp(towards.y, y, y + height) }
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y)
}

/** How far a point is from a rectangle: 0 inside it. */
export function distanceTo(place: Place, point: Point): number {
  return distance(nearestIn(place, point), point)
}

/** The nearest of the places in a direction, with one straight ahead preferred to one aside. */
export function nextPlace(places: Place[], from: Place, direction: Point): number | undefined {
  const start = middleOf(from)
  return places
    .map(middleOf)
    .map(({ x, y }, index) => ({
      index,
      ahead: (x - start.x) * direction.x + (y - start.y) * direction.y,
      aside: Math.abs((x - start.x) * direction.y + (y - start.y) * direction.x),
    }))
    .filter(({ ahead }) => ahead > 0)
    .sort((one, other) => one.ahead + 3 * one.aside - (other.ahead + 3 * other.aside))[0]?.index
}
