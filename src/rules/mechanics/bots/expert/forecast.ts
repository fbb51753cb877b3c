import type { Overview } from '../../../engine/expert.js'
import type { CellIndex, Length, Money, Seat } from '../../../engine/state.js'
import type { Board } from './board.js'
import { FREE, Position, THE_BANK } from './position.js'
import type { PropertyView } from '../portfolio.js'

export interface ExpertView extends PropertyView {
  readonly order: readonly Seat[]
  readonly round: number
  readonly activeSeat: Seat | null
  readonly stock?: readonly { readonly count: number }[]
}

export type PropertyOverview = Overview<Length, ExpertView>

/** What a title adds to a position. */
export interface Modifiers {
  /** What a seat can sell at no loss, but only to pay a debt: shares or dollars. */
  readonly savings?: (seat: Seat) => Money
  readonly turnsToMiss?: (seat: Seat) => number
  /** In place of the cell that a token is on. */
  readonly cellOf?: (seat: Seat) => CellIndex | undefined
  readonly bankPlots?: readonly CellIndex[]
  readonly mayBuild?: (seat: Seat) => boolean
  /** What a seat can expect to gain by the title's own rules, with this much cash and so many turns to play. */
  readonly bonus?: (seat: Seat, cash: Money, turns: number) => Money
  /** What cash counts for in the standard bot's answer to an offer, if less than its face. */
  readonly usualCashWeight?: (seat: Seat) => number
}

/** The turns after which each period ends. Nothing is reckoned beyond the last. */
const PERIOD_ENDS = [1, 3, 6, 11, 19, 30]
const HORIZON = Math.max(...PERIOD_ENDS)

export interface Period {
  readonly turns: number
  /** How many turns are still to come when it ends. */
  readonly turnsAfter: number
  /** By seat: its row of `Odds` for this period alone. */
  readonly rows: readonly (readonly number[])[]
  /** By seat: how many free plots it will be the first to reach. */
  readonly finds: readonly number[]
  readonly allFinds: number
  /** The mean price of those plots. */
  readonly findPrice: Money
}

/** What the dice are expected to do in the rest of a game, whoever comes to own what. */
export interface Forecast {
  readonly board: Board
  readonly modifiers: Modifiers
  readonly position: Position
  readonly isOut: readonly boolean[]
  readonly survivors: number
  readonly turnsLeft: readonly number[]
  /** Pieces of each kind in the bank. */
  readonly stock: readonly number[]
  readonly periods: readonly Period[]
  /** By cell: the landings of one player's rivals that a group completed soon would catch. */
  readonly lateLandings: readonly number[]
  /** By cell: the chance that a free plot is reached in the first half of what is left. */
  readonly reachedSoon: readonly number[]
}

/** How many more times each seat will roll, if the game lasts its full length. */
export function turnsLeftOf(
  { options, circle, view, seats }: Overview<Length, Omit<ExpertView, 'deeds'>>,
  turnsInALap: number,
  hasRolled: boolean,
): number[] {
  const circlesLeft = (options.circles ?? Infinity) - circle
  const rounds = options.circle === 'lap' ? Math.round((circlesLeft + 0.5) * turnsInALap) : circlesLeft
  const next = view.order.indexOf(view.activeSeat ?? -1) + Number(hasRolled)
  return seats.map(({ index, eliminated }) =>
    eliminated ? 0 : rounds + Number(view.order.indexOf(index) >= next),
  )
}

function positionOf(
  { seats, view }: PropertyOverview,
  board: Board,
  { bankPlots = [] }: Modifiers,
): Position {
  const deeds = board.lots.map(() => FREE)
  for (const { cell, owner, mortgaged, level } of view.deeds) deeds[cell] = { owner, mortgaged, level }
  for (const cell of bankPlots) deeds[cell] = { ...FREE, owner: THE_BANK }
  return new Position(
    seats.map(({ cash }) => cash),
    seats.map(({ netWorth }) => netWorth),
    deeds,
  )
}

export function forecastOf(
  overview: PropertyOverview,
  board: Board,
  modifiers: Modifiers,
  hasRolled: boolean,
): Forecast {
  const { seats, view } = overview
  const position = positionOf(overview, board, modifiers)
  const turnsLeft = turnsLeftOf(overview, board.turnsInALap, hasRolled).map((turns) =>
    Math.min(turns, HORIZON),
  )
  const longest = Math.max(1, ...turnsLeft)
  const survivors = seats.filter(({ eliminated }) => !eliminated).length
  const rowsUntil = (turns: number): number[][] =>
    seats.map(({ index, position: cell }) => {
      const played = Math.min(turns, turnsLeft[index] ?? 0) - (modifiers.turnsToMiss?.(index) ?? 0)
      return board.odds.within(modifiers.cellOf?.(index) ?? cell, Math.max(0, played) * board.movesInATurn)
    })

  const lateLandings = board.lots.map(() => 0)
  const reachedSoon = board.lots.map(() => 0)
  const stillFree = board.lots.map((_, cell) => Number(position.deed(cell).owner === null))
  const periods: Period[] = []
  let before: number[][] = []
  let start = 0
  for (const limit of PERIOD_ENDS) {
    if (start >= longest) break
    const end = Math.min(limit, longest)
    const until = rowsUntil(end)
    const rows = until.map((row, seat) => {
      const earlier = before[seat]
      return earlier
        ? row.map((sum, column) =>
            Math.max(column === board.odds.gainColumn ? -Infinity : 0, sum - (earlier[column] ?? 0)),
          )
        : row
    })
    const finds = seats.map(() => 0)
    const late = Math.min(1, Math.max(0, (end - Math.max(2, longest / 4)) / (end - start)))
    const soon = Math.min(1, Math.max(0, (longest / 2 - start) / (end - start)))
    let allFinds = 0
    let prices = 0
    for (const { index: cell, price } of board.plots) {
      let landings = 0
      for (const row of rows) landings += row[cell] ?? 0
      lateLandings[cell] = (lateLandings[cell] ?? 0) + (late * landings * (survivors - 1)) / survivors
      const free = stillFree[cell] ?? 0
      if (free === 0 || landings === 0) continue
      const found = free * (1 - Math.exp(-landings))
      stillFree[cell] = free - found
      reachedSoon[cell] = (reachedSoon[cell] ?? 0) + soon * found
      allFinds += found
      prices += found * price
      for (let seat = 0; seat < rows.length; seat++)
        finds[seat] = (finds[seat] ?? 0) + (found * (rows[seat]?.[cell] ?? 0)) / landings
    }
    const findPrice = allFinds > 0 ? Math.max(1, prices / allFinds) : board.unit
    periods.push({ turns: end - start, turnsAfter: longest - end, rows, finds, allFinds, findPrice })
    before = until
    start = end
  }
  return {
    board,
    modifiers,
    position,
    isOut: seats.map(({ eliminated }) => eliminated),
    survivors,
    turnsLeft,
    stock: view.stock?.map(({ count }) => count) ?? [],
    periods,
    lateLandings,
    reachedSoon,
  }
}
