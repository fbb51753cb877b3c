import type { Match } from '../engine/match.js'
import type { CellIndex } from '../engine/state.js'
import type { BotName } from './bots.js'
import type { PlayedMove } from './play-out.js'

export interface Spread {
  readonly min: number
  readonly p10: number
  readonly median: number
  readonly p90: number
  readonly max: number
}

export interface Report {
  readonly finished: number
  readonly moves: number
  readonly rounds: Spread | null
  /** How many games ended for each reason. */
  readonly endings: Readonly<Record<string, number>>
  /** Wins by place in the order of play. A shared win is split. */
  readonly winsByOrder: readonly number[]
  readonly winsByBot: Readonly<Partial<Record<BotName, number>>>
  /** How often a token came to each cell, by a roll, a card or a placement. */
  readonly landings: readonly { readonly cell: CellIndex; readonly count: number; readonly percent: number }[]
}

export function spreadOf(values: readonly number[]): Spread | null {
  const sorted = values.toSorted((a, b) => a - b)
  const at = (share: number): number => sorted[Math.round(share * (sorted.length - 1))] ?? 0
  return sorted.length === 0 ? null : { min: at(0), p10: at(0.1), median: at(0.5), p90: at(0.9), max: at(1) }
}

/** Counts what happens over many games of one title. */
export class Tally {
  private moves = 0
  private readonly rounds: number[] = []
  private readonly endings: Record<string, number> = {}
  private readonly winsByOrder: number[]
  private readonly winsByBot: Partial<Record<BotName, number>>
  private readonly landings: number[]

  constructor(
    cells: number,
    private readonly bots: readonly BotName[],
  ) {
    this.landings = Array<number>(cells).fill(0)
    this.winsByOrder = bots.map(() => 0)
    this.winsByBot = Object.fromEntries(bots.map((bot) => [bot, 0]))
  }

  countMove({ events }: PlayedMove): void {
    this.moves++
    for (const { type, to } of events)
      if (type === 'moved' && typeof to === 'number') add(this.landings, to, 1)
  }

  countGame({ state }: Match): void {
    if (!state.result) return
    this.rounds.push(state.round)
    add(this.endings, state.result.reason, 1)
    const winners = state.result.standings.filter(({ place }) => place === 1)
    for (const { seat } of winners) {
      add(this.winsByOrder, state.order.indexOf(seat), 1 / winners.length)
      add(this.winsByBot, this.bots[seat] ?? 'random', 1 / winners.length)
    }
  }

  get report(): Report {
    const { moves, rounds, endings, winsByOrder, winsByBot } = this
    const total = this.landings.reduce((sum, count) => sum + count, 0) || 1
    const landings = this.landings.map((count, cell) => ({
      cell,
      count,
      percent: Math.round((count / total) * 1e5) / 1e3,
    }))
    return {
      finished: rounds.length,
      moves,
      rounds: spreadOf(rounds),
      endings,
      winsByOrder,
      winsByBot,
      landings,
    }
  }
}

function add<Key extends PropertyKey>(counts: Partial<Record<Key, number>>, key: Key, amount: number): void {
  counts[key] = (counts[key] ?? 0) + amount
}
