import type { Action, Offer } from './action.js'
import type { Observation } from './observation.js'
import type { CellIndex, Seat } from './state.js'

/** An observation without its decision. A spectator has one too. */
export type Overview<Options, View> = Omit<Observation<Options, View>, 'decision'>

/** Positive numbers by name, which scale the terms of an estimate. */
export type Weights<Name extends string = string> = Readonly<Record<Name, number>>

/** What the expert bot remembers. The standard bot's memory is a valid one. */
export interface ExpertMemory {
  /**
   * A whole number below 2^32 that varies its prices in trades. It is drawn when the bot is seated, tells nothing
   * of the dice, and is shown to nobody. Fitting, the benchmarks and the review do without one.
   */
  readonly secret?: number
  /** A key for each of the latest trades that it has proposed. The key ignores cash. */
  readonly proposed: readonly string[]
  /** The first round in which it may offer a trade to a human player again. */
  readonly quietUntil: number
  /** What it has done in its latest turn, so that it does not undo or repeat it. */
  readonly turn?: {
    readonly round: number
    readonly mortgaged: readonly CellIndex[]
    readonly built: readonly CellIndex[]
    readonly hasTraded: boolean
  }
  /** The offer that it has just made, of which it has yet to see the outcome. */
  readonly pending?: Offer
  /** By seat: how many of its offers in a row that seat has refused. */
  readonly refusedBy?: readonly number[]
  /** By seat: how many of that seat's offers it has refused. */
  readonly refused?: readonly number[]
}

export interface ExpertContext<Name extends string = string> {
  readonly memory: ExpertMemory
  readonly weights: Weights<Name>
  readonly isPerson: (seat: Seat) => boolean
}

export interface ExpertMove {
  readonly action: Action
  readonly memory: ExpertMemory
}

/** How the expert bot plays a title. */
export interface Expert<Options, View, Name extends string = string> {
  /** Rough guesses, from which fitting starts. */
  readonly startingWeights: Weights<Name>
  /** Each seat's chance of winning, with the active seat about to roll. Fitting tries many weights on one position. */
  chances(overview: Overview<Options, View>): (weights: Weights<Name>) => number[]
  move(observation: Observation<Options, View>, context: ExpertContext<Name>): ExpertMove
  /** Which offers the deciding seat would accept from a rival. Absent in a title with no trading. */
  accepts?(
    observation: Observation<Options, View>,
    from: Seat,
    context: Omit<ExpertContext<Name>, 'isPerson'>,
  ): (offer: Offer) => boolean
}

/** A count by seat, with one seat's changed. */
export function withCount(counts: readonly number[] = [], seat: Seat, count: number): number[] {
  return Array.from({ length: Math.max(counts.length, seat + 1) }, (_, each) =>
    each === seat ? count : (counts[each] ?? 0),
  )
}

export function afterRefusing(memory: ExpertMemory, from: Seat): ExpertMemory {
  return { ...memory, refused: withCount(memory.refused, from, (memory.refused?.[from] ?? 0) + 1) }
}
