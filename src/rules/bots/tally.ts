import type { Match } from '../engine/match.js'
import type { CellIndex } from '../engine/state.js'
import { type Interval, winInterval } from './confidence.js'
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
  /** The round in which a game's first player was put out, over the games in which one was. */
  readonly firstRuin: Spread | null
  /** The same for every player who was put out. */
  readonly ruins: Spread | null
  /** How many games saw at least one of each. */
  readonly gamesWith: Readonly<Record<'ruin' | 'building' | 'trade', number>>
  /** Wins by place in the order of play. A shared win is split. */
  readonly winsByOrder: readonly number[]
  /** By a bot's name, or a bot file's path as it was typed. */
  readonly winsByBot: Readonly<Record<string, number>>
  readonly winIntervals: Readonly<Record<string, Interval>>
  /** How often a token came to each cell, by a roll, a card or a placement. */
  readonly landings: readonly { readonly cell: CellIndex; readonly count: number; readonly percent: number }[]
}

export function spreadOf(values: readonly number[]): Spread | null {
  const sorted = values.toSorted((a, b) => a - b)
  const at = (share: number): number => sorted[Math.round(share * (sorted.length - 1))] ?? 0
  return sorted.length === 0 ? null : { min: at(0), p10: at(0.1), median: at(0.5), p90: at(0.9), max: at(1) }
}

/** What has happened so far in one game. */
interface Seen {
  readonly ruins: number[]
  building: boolean
  trade: boolean
}

const nothingSeen = (): Seen => ({ ruins: [], building: false, trade: false })

/** Counts what happens over many games of one title. */
export class Tally {
  private moves = 0
  private current = nothingSeen()
  private readonly seen: Seen[] = []
  private readonly rounds: number[] = []
  private readonly endings: Record<string, number> = {}
  private readonly winsByOrder: number[]
  private readonly winsByBot: Record<string, number>
  private readonly landings: number[]

  constructor(
    cells: number,
    private readonly bots: readonly string[],
  ) {
    this.landings = Array<number>(cells).fill(0)
    this.winsByOrder = bots.map(() => 0)
    this.winsByBot = Object.fromEntries(bots.map((bot) => [bot, 0]))
  }

  countMove({ answer, events, round }: PlayedMove): void {
    this.moves++
    if (!answer) this.current = nothingSeen()
    for (const { type, to } of events) {
      if (type === 'moved' && typeof to === 'number') add(this.landings, to, 1)
      else if (type === 'eliminated') this.current.ruins.push(round)
      else if (type === 'built' || type === 'buildingWon') this.current.building = true
      else if (type === 'offerAccepted') this.current.trade = true
    }
  }

  countGame({ state }: Match): void {
    if (!state.result) return
    this.seen.push(this.current)
    this.rounds.push(state.round)
    add(this.endings, state.result.reason, 1)
    const winners = state.result.standings.filter(({ place }) => place === 1)
    for (const { seat } of winners) {
      add(this.winsByOrder, state.order.indexOf(seat), 1 / winners.length)
      add(this.winsByBot, this.bots[seat] ?? 'random', 1 / winners.length)
    }
  }

  get report(): Report {
    const { moves, seen, rounds, endings, winsByOrder, winsByBot } = this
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
      firstRuin: spreadOf(seen.flatMap(({ ruins }) => ruins.slice(0, 1))),
      ruins: spreadOf(seen.flatMap(({ ruins }) => ruins)),
      gamesWith: {
        ruin: seen.filter(({ ruins }) => ruins.length > 0).length,
        building: seen.filter(({ building }) => building).length,
        trade: seen.filter(({ trade }) => trade).length,
      },
      winsByOrder,
      winsByBot,
      winIntervals: Object.fromEntries(
        Object.entries(winsByBot).map(([bot, wins]) => [bot, winInterval(wins, rounds.length)]),
      ),
      landings,
    }
  }
}

function add<Key extends PropertyKey>(counts: Partial<Record<Key, number>>, key: Key, amount: number): void {
  counts[key] = (counts[key] ?? 0) + amount
}
