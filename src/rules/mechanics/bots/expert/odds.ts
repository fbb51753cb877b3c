import type { Card, Deck } from '../../../engine/components.js'
import { type CellIndex, type Money, required } from '../../../engine/state.js'

/** One thing that a roll or a cell may lead to. */
export interface Outcome {
  readonly chance: number
  readonly cash?: Money
  readonly to?: CellIndex
  /** Set if the cell reached does not act. */
  readonly isPlaced?: boolean
}

/** How tokens move on a board, and what they gain and lose there apart from rents. */
export interface Travel {
  readonly cells: number
  readonly roll: (from: CellIndex) => readonly Outcome[]
  /** The chances may add up to less than 1. */
  readonly land: (cell: CellIndex) => readonly Outcome[]
}

/** Beyond this many moves, a token's starting cell is taken to make no difference. */
const TABULATED_MOVES = 18
const MOVES_IN_A_LAP = 6
const MAX_CHAIN = 2
const MAX_CHARGES = 3
const USUAL_RIVALS = 3

export const ONE_DIE: readonly (readonly [total: number, chance: number])[] = [1, 2, 3, 4, 5, 6].map(
  (total) => [total, 1 / 6],
)
export const TWO_DICE: typeof ONE_DIE = Array.from({ length: 11 }, (_, above) => [
  above + 2,
  (6 - Math.abs(above - 5)) / 36,
])

/** A move forward on a ring whose first cell pays for being reached or passed. */
export function ringMove(
  cells: number,
  lapPay: Money,
  from: CellIndex,
  steps: number,
): Omit<Outcome, 'chance'> {
  return { to: (from + steps) % cells, cash: from + steps >= cells ? lapPay : 0 }
}

/** What a card of one of the common kinds does on such a ring. */
export function plainEffect(
  card: Card,
  cells: number,
  lapPay: Money,
  from: CellIndex,
): Omit<Outcome, 'chance'> {
  const { kind, amount = 0, cell = from } = card
  const steps = 'steps' in card ? Number(card.steps) : 0
  switch (kind) {
    case 'receive':
      return { cash: amount }
    case 'pay':
      return { cash: -amount }
    case 'collect':
      return { cash: amount * USUAL_RIVALS }
    case 'advanceTo':
      return ringMove(cells, lapPay, from, (cell - from + cells) % cells)
    case 'backTo':
      return { to: cell }
    case 'forward':
      return ringMove(cells, lapPay, from, steps)
    case 'back':
      return { to: (from - steps + cells) % cells }
    default:
      return {}
  }
}

/** A draw from a deck whose order is unknown. */
export function drawFrom<C extends Card>(
  { cards }: Deck<C>,
  effect: (card: C) => Omit<Outcome, 'chance'>,
): Outcome[] {
  const total = cards.reduce((sum, { count }) => sum + count, 0)
  return cards
    .filter(({ count }) => count > 0)
    .map((card) => ({ ...effect(card), chance: card.count / total }))
}

/**
 * What a token can expect over its next moves, from each cell. A row holds the landings on each cell, then the cash
 * gained, the sum of its squares, and how often each of `charges` falls due.
 */
export class Odds {
  /** The largest sums that the board and its cards take. */
  readonly charges: readonly Money[]
  readonly gainColumn: number
  readonly squaresColumn: number
  readonly firstChargeColumn: number
  /** From each cell, the chance that one move ends on each cell. */
  readonly ends: readonly (readonly number[])[]
  private readonly width: number
  /** By moves made, starting cell and column. */
  private readonly table: Float32Array

  constructor(private readonly travel: Travel) {
    const { cells } = travel
    const effects = Array.from({ length: cells }, (_, cell) => travel.land(cell))
    const sums = new Set(effects.flat().map(({ cash = 0 }) => -cash))
    this.charges = [...sums]
      .filter((sum) => sum > 0)
      .sort((a, b) => b - a)
      .slice(0, MAX_CHARGES)
    this.gainColumn = cells
    this.squaresColumn = cells + 1
    this.firstChargeColumn = cells + 2
    this.width = this.firstChargeColumn + this.charges.length
    this.table = new Float32Array((TABULATED_MOVES + 1) * cells * this.width)
    const moves = effects.map((_, from) => this.oneMove(from, effects))
    this.ends = moves.map(({ ends }) => ends)
    for (let made = 1; made <= TABULATED_MOVES; made++)
      moves.forEach(({ row, ends }, from) => this.tabulate(made, from, row, ends))
  }

  /** The row for so many moves, which need not be a whole number. */
  within(from: CellIndex, moves: number): number[] {
    const isBeyond = moves >= TABULATED_MOVES
    const below = isBeyond ? TABULATED_MOVES - MOVES_IN_A_LAP : Math.floor(moves)
    const above = isBeyond ? TABULATED_MOVES : below + 1
    const part = (moves - below) / (above - below)
    const { table, width } = this
    const low = this.offset(below, from)
    const high = this.offset(above, from)
    const row: number[] = []
    for (let column = 0; column < width; column++)
      row.push((table[low + column] ?? 0) * (1 - part) + (table[high + column] ?? 0) * part)
    return row
  }

  private offset(moves: number, from: CellIndex): number {
    return (moves * this.travel.cells + from) * this.width
  }

  private oneMove(
    from: CellIndex,
    effects: readonly (readonly Outcome[])[],
  ): { row: number[]; ends: number[] } {
    const row = Array<number>(this.width).fill(0)
    const ends = Array<number>(this.travel.cells).fill(0)
    const add = (sums: number[], at: number, value: number): void => {
      sums[at] = (sums[at] ?? 0) + value
    }
    const follow = (at: CellIndex, outcomes: readonly Outcome[], reach: number, depth: number): void => {
      let rest = reach
      for (const { chance, cash = 0, to, isPlaced } of outcomes) {
        const share = reach * chance
        rest -= share
        add(row, this.gainColumn, share * cash)
        add(row, this.squaresColumn, share * cash * cash)
        const charge = this.charges.indexOf(-cash)
        if (charge >= 0) add(row, this.firstChargeColumn + charge, share)
        if (to === undefined || isPlaced || depth > MAX_CHAIN) add(ends, to ?? at, share)
        else {
          add(row, to, share)
          follow(to, required(effects[to], 'cell'), share, depth + 1)
        }
      }
      add(ends, at, Math.max(0, rest))
    }
    follow(from, this.travel.roll(from), 1, 0)
    return { row, ends }
  }

  private tabulate(made: number, from: CellIndex, first: readonly number[], ends: readonly number[]): void {
    const { table, width } = this
    const row = [...first]
    ends.forEach((chance, to) => {
      if (chance === 0) return
      const rest = this.offset(made - 1, to)
      for (let column = 0; column < width; column++)
        row[column] = (row[column] ?? 0) + chance * (table[rest + column] ?? 0)
    })
    table.set(row, this.offset(made, from))
  }
}
