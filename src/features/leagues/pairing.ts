import { Random } from '../../rules/bots/random.js'
import { required } from '../../rules/engine/state.js'

/** Swaps that one search may try, whatever the size of the league. */
export const MAX_SWAPS = 60_000
/** In a small league, tables with no repeat can leave none such for the next round. So many are tried for one that does. */
const MAX_DRAFTS = 20
const MAX_MEMBERS_TO_LOOK_AHEAD = 36
/** How readily a worse swap is taken at first, which gets the search out of a dead end. */
const FIRST_TEMPERATURE = 0.4

/** How many members sit at a table. */
export interface TableSize {
  readonly wanted: number
  readonly min: number
  readonly max: number
}

/** The members at a table, first to play first. */
export type Lineup = readonly string[]

/** Sizes that differ by at most one. They exceed `wanted` only where a table would otherwise be below `min`. */
export function tableSizes(members: number, { wanted, min, max }: TableSize): number[] {
  const fewest = Math.ceil(members / max)
  const count = Math.max(fewest, Math.min(Math.ceil(members / wanted), Math.floor(members / min)))
  return Array.from({ length: count }, (_, table) => Math.ceil((members - table) / count))
}

/** The tables of the next round, given those of all earlier rounds. The same arguments give the same tables. */
export function pairRound(
  members: readonly string[],
  size: TableSize,
  earlier: readonly Lineup[],
  seed: string,
): Lineup[] {
  const random = new Random(seed)
  const draft = (before: readonly Lineup[]): Round => draftRound(members, size, before, random)
  let round = draft(earlier)
  if (round.cost > 0 || members.length > MAX_MEMBERS_TO_LOOK_AHEAD) return round.lineups
  for (let drafts = 1; drafts < MAX_DRAFTS && draft([...earlier, ...round.lineups]).cost > 0; drafts++) {
    const another = draft(earlier)
    if (another.cost > 0) break
    round = another
  }
  return round.lineups
}

interface Round {
  readonly lineups: Lineup[]
  /** Zero if nobody meets again. */
  readonly cost: number
}

function draftRound(
  members: readonly string[],
  size: TableSize,
  earlier: readonly Lineup[],
  random: Random,
): Round {
  const history = new History(members, earlier)
  const drawn = members
    .map((_, member) => ({ member, lot: random.next() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ member }) => member)
  const first = tableSizes(members.length, size).map((count) => drawn.splice(0, count))
  const { tables, cost } = fewestRepeats(first, history, random)
  const lineups = tables.map((table) =>
    rotated(table, history).map((member) => required(members[member], 'member')),
  )
  return { lineups, cost }
}

/** Who has met whom, and where each has played in the order. Members go by their index. */
class History {
  private readonly meetings: Uint16Array
  /** For each member, their positions so far, from -1 for the first to play to 1 for the last. */
  private readonly positions: number[][]

  constructor(members: readonly string[], earlier: readonly Lineup[]) {
    const indexOf = new Map(members.map((id, index) => [id, index]))
    this.meetings = new Uint16Array(members.length ** 2)
    this.positions = members.map(() => [])
    for (const lineup of earlier) {
      const present = lineup.flatMap((id) => indexOf.get(id) ?? [])
      for (const one of present) {
        this.positions[one]?.push(positionOf(lineup.indexOf(members[one] ?? ''), lineup.length))
        for (const other of present) this.meetings[one * members.length + other] = this.met(one, other) + 1
      }
    }
  }

  /** A third meeting costs more than two second ones, so that repeats are spread. */
  costAt(table: readonly number[], member: number, instead = member): number {
    let cost = 0
    for (const other of table) if (other !== instead) cost += this.met(member, other) ** 2
    return cost
  }

  /** Grows with the member's lean to one end of the order, and with each time they have had this very position. */
  costOfPosition(member: number, position: number): number {
    const earlier = this.positions[member] ?? []
    const lean = earlier.reduce((sum, each) => sum + each, position)
    return lean ** 2 + 4 * earlier.filter((each) => each === position).length
  }

  private met(one: number, other: number): number {
    return this.meetings[one * this.positions.length + other] ?? 0
  }
}

function positionOf(index: number, size: number): number {
  return size > 1 ? (2 * index) / (size - 1) - 1 : 0
}

/** Simulated annealing over swaps of two members. It stops early at tables with no repeat. */
function fewestRepeats(
  tables: number[][],
  history: History,
  random: Random,
): { tables: number[][]; cost: number } {
  const costs = tables.flatMap((table) => table.map((member) => history.costAt(table, member)))
  let cost = costs.reduce((sum, each) => sum + each, 0) / 2
  let best = { cost, tables: tables.map((table) => [...table]) }
  for (let swap = 0; swap < MAX_SWAPS && best.cost > 0 && tables.length > 1; swap++) {
    const [here, there] = [random.pick(tables), random.pick(tables)]
    if (here === there) continue
    const [one, other] = [random.pick(here), random.pick(there)]
    const before = history.costAt(here, one) + history.costAt(there, other)
    const change = history.costAt(here, other, one) + history.costAt(there, one, other) - before
    const temperature = FIRST_TEMPERATURE * (1 - swap / MAX_SWAPS)
    if (change > 0 && !random.chance(Math.exp(-change / temperature))) continue
    here[here.indexOf(one)] = other
    there[there.indexOf(other)] = one
    cost += change
    if (cost < best.cost) best = { cost, tables: tables.map((table) => [...table]) }
  }
  return best
}

/** The best of all orders of a table, of which six seats have 720. */
function rotated(table: readonly number[], history: History): number[] {
  const costs = table.map((_, index) => {
    const position = positionOf(index, table.length)
    return new Map(table.map((member) => [member, history.costOfPosition(member, position)]))
  })
  let best = { cost: Infinity, order: [...table] }
  function extend(order: number[], cost: number): void {
    if (cost >= best.cost) return
    if (order.length === table.length) best = { cost, order }
    for (const [member, added] of costs[order.length] ?? [])
      if (!order.includes(member)) extend([...order, member], cost + added)
  }
  extend([], 0)
  return best.order
}
