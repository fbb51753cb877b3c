import { clamp, distance, distanceTo, inset, middleOf, type Point, UNIT, type Place } from './geometry'

/** A board as tokens see it, by cell and in the drawing's units. */
export interface Floor {
  bounds: Place
  places: Place[]
  nameZones: (Place | null)[]
  stands: Point[]
  /** What the zoom button covers, if it lies on the drawing. */
  button: Place | null
}

export interface Spot extends Point {
  radius: number
}

/** How far from a cell's edge its tokens stand. */
const OFFSET = 19
/** The search for a free spot: its grid, and how many steps of it to try each way. */
const STEP = 4
const STEPS = 36
const GRID = Array.from({ length: 2 * STEPS + 1 }, (_, step) => (step - STEPS) * STEP)
/** The shortest first, so that the search can stop early. */
const SHIFTS = GRID.flatMap((x) => GRID.map((y) => ({ x, y, length: Math.hypot(x, y) }))).sort(
  (one, other) => one.length - other.length,
)

const SIDES = [[0, -1], [0, 1], [-1, 0], [1, 0]] as const // prettier-ignore
const CORNERS = [[-1, -1], [1, -1], [-1, 1], [1, 1]] as const // prettier-ignore

/** A token's radius, by the pixels of a cell's side and of the frame. It stops shrinking where it would be hard to find. */
export function tokenRadiusAt(side: number, frame: number): number {
  return Math.max(20, Math.round((clamp(frame / 62, 7.2, 12) * UNIT) / side))
}

/** Beside each cell, on the free side that is nearest to the board's middle. A ring's corner has only its inner angle. */
export function standsOf(places: Place[], bounds: Place): Point[] {
  const centre = middleOf(bounds)
  const isFree = (point: Point): boolean =>
    distanceTo(bounds, point) === 0 && places.every((place) => distanceTo(place, point) > 0)

  return places.map((place) => {
    const { x, y } = middleOf(place)
    const [stand] = [SIDES, CORNERS].flatMap((directions) =>
      directions
        .map(([across, down]) => ({
          x: x + across * (place.width / 2 + OFFSET),
          y: y + down * (place.height / 2 + OFFSET),
        }))
        .filter(isFree)
        .sort((one, other) => distance(one, centre) - distance(other, centre)),
    )
    return stand ?? { x, y }
  })
}

/** Where a token of this size would stand alone. One too large for the edge stands on the cell, if that has no name. */
export function standAt({ places, nameZones, stands }: Floor, cell: number, radius: number): Point {
  const place = places[cell]
  return place && !nameZones[cell] && radius > UNIT / 3 ? middleOf(place) : (stands[cell] ?? { x: 0, y: 0 })
}

/** A spot for each token in turn: near its cell, off every name and every other cell, and clear of earlier tokens. */
export function spotsOf(
  floor: Floor,
  tokens: { cell: number; radius: number }[],
  taken: Spot[] = [],
): Spot[] {
  const spots = [...taken]
  for (const { cell, radius } of tokens) spots.push(freeSpot(floor, cell, radius, spots))
  return spots.slice(taken.length)
}

function freeSpot(floor: Floor, cell: number, radius: number, taken: Spot[]): Spot {
  const stand = standAt(floor, cell, radius)
  const own = floor.places[cell] ?? floor.bounds
  const room = inset(floor.bounds, Math.min(radius, UNIT / 2))
  // A token that is larger than a cell has to overhang its neighbours.
  const overhang = Math.max(5, radius - UNIT / 2 + 5)
  const obstacles = floor.places
    .map((place, index) => (index === cell ? floor.nameZones[index] : inset(place, overhang)))
    .concat(floor.button)
    .filter((place): place is Place => !!place && distanceTo(place, stand) < STEP * STEPS * 1.5 + radius)

  let best = { spot: stand, cost: Infinity }
  for (const shift of SHIFTS) {
    if (shift.length >= best.cost) break
    const spot = { x: stand.x + shift.x, y: stand.y + shift.y }
    let cost = shift.length + 2 * Math.max(0, distanceTo(own, spot) - radius)
    // Tokens in a crowd may overlap a little, rather than stray far from their cell.
    for (const other of taken) cost += Math.max(0, other.radius + radius - distance(other, spot)) ** 2 / 2
    if (cost >= best.cost || distanceTo(room, spot) > 0) continue
    if (obstacles.every((place) => distanceTo(place, spot) >= radius)) best = { spot, cost }
  }
  return { ...best.spot, radius }
}
