// The published types of `makler/engine`, besides those of a bot file.
import type { Action, Cell, Decision, LegalAction, Observation, Seat, Text, View } from '../bots/bot-file.js'

export type Options = Readonly<Record<string, unknown>>

/** A sum or a count that a game may change. */
export interface Figure {
  readonly key: string
  readonly value: number
  readonly min: number
  readonly max: number
}

export interface Title {
  /** Such as `manager` or `rat-race`. */
  readonly id: string
  readonly name: Text
  readonly seats: { readonly min: number; readonly max: number }
  /** Its options, at their defaults. */
  readonly options: Options
  readonly presets: readonly string[]
  /** Its figures as printed, under these options. */
  readonly figures: (options?: Options) => Figure[]
}

export interface Setup {
  /** How many play; 2 by default. */
  readonly seats?: number | undefined
  /** One of the title's presets. `options` and `figures` override it. */
  readonly preset?: string | undefined
  readonly options?: Options | undefined
  readonly figures?: Readonly<Record<string, number>> | undefined
  /** The same seed gives the same dice and shuffles. Without one, they are random. */
  readonly seed?: string | number | undefined
  /** With the 64-digit seed of a server's game, its salts give that game's dice. */
  readonly salts?: readonly string[] | undefined
}

/** Something that happened, as an export records it. */
export interface GameEvent {
  readonly type: string
  readonly [field: string]: unknown
}

/** A game in memory. Whatever it returns is a copy. */
export interface Game {
  readonly title: string
  readonly options: Options
  readonly board: readonly Cell[]
  /** The number of the last move. Setting up is move 1. */
  readonly seq: number
  readonly over: boolean
  readonly seats: readonly Seat[]
  /** Who is asked what, with the legal actions. Several seats may be asked at once, and none once it is over. */
  readonly decisions: readonly Decision[]
  /** The title's own state as a seat sees it, or as a spectator does. */
  readonly view: (seat?: number) => View
  /** What a bot file would be handed. It throws if the seat has nothing to decide. */
  readonly observe: (seat: number) => Observation
  /** What the standard bot would do for a seat, short of proposing a trade. It needs no observation, and so is quick. */
  readonly standardAction: (seat: number) => Action
  /** Makes a move, and returns its events with their secrets. An illegal action throws and changes nothing. */
  readonly play: (seat: number, action: Action | LegalAction) => GameEvent[]
  /** A copy that goes its own way, with the same cards and dice to come. */
  readonly fork: () => Game
}

export interface Sound {
  readonly sound: true
  readonly title: string
  /** How many moves were played again. */
  readonly moves: number
}

export interface Unsound {
  readonly sound: false
  /** What is wrong: it is no export that this release reads, its seed is not the one committed to, or a move is bad. */
  readonly reason: 'format' | 'commitment' | 'move'
  /** The first bad move, if that is the reason. */
  readonly seq: number | null
  /** A sentence in English. */
  readonly fault: string
}

export type Verdict = Sound | Unsound
