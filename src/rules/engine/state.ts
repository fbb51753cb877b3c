/** A seat's number, from 0. It never changes; the order of play is drawn apart from it. */
export type Seat = number
export type CellIndex = number
/** Whole units of a currency. */
export type Money = number
/** `<deck>.<name>`. Copies of one card share an id. */
export type CardId = string

export interface Player {
  readonly seat: Seat
  cash: Money
  /** Balances in currencies other than the main one. */
  wallet: Record<string, Money>
  position: CellIndex
  laps: number
  eliminated: boolean
}

/** The state of the current turn. Each turn gets a new one, so fields that a mechanic adds last for one turn. */
export interface Turn {
  readonly seat: Seat
}

/** The figures that a game changes from the printed ones, by key. */
export type FigureChanges = Readonly<Record<string, number>>

/** The options that every game has. */
export interface Length {
  readonly circles: number | null
  readonly circle: 'round' | 'lap'
  /** Whether the seats play in their order. */
  readonly fixedOrder?: boolean
  /** Absent if there are none. `applyFigures` adds them: they are no part of a title's schema of options. */
  readonly figures?: FigureChanges
}

export interface Standing {
  readonly seat: Seat
  readonly place: number
  readonly netWorth: Money
}

export interface Result {
  readonly reason: string
  readonly standings: readonly Standing[]
}

/** What every title's state holds. It is plain JSON, and changes only by folding events. */
export interface CoreState {
  readonly options: Length
  players: Player[]
  order: Seat[]
  /** From 1; 0 while the game is being set up. */
  round: number
  turn: Turn
  /** Money that belongs to neither a seat nor the bank. */
  pots: Record<string, Money>
  /** Seats that have left, earliest first. */
  departed: Seat[]
  /** How many dice, lots and shuffles have been drawn. Each count is the number of the next draw. */
  drawn: { dice: number; lots: number; shuffles: Record<string, number> }
  result: Result | null
  /** Only in a replay: the rules version of the move in hand. A live game has none, and takes the latest rules. */
  readonly replayedVersion?: number
}

/** The value of `turn.seat` before the first turn. */
export const NOBODY: Seat = -1

/** A state before any event. `newPlayer` adds the title's own fields to each player. */
export function blankState<Options extends Length, P extends Player>(
  seats: number,
  options: Options,
  newPlayer: (player: Player) => P,
): Omit<CoreState, 'options' | 'players'> & { options: Options; players: P[] } {
  return {
    options,
    players: Array.from({ length: seats }, (_, seat) =>
      newPlayer({ seat, cash: 0, wallet: {}, position: 0, laps: 0, eliminated: false }),
    ),
    order: [],
    round: 0,
    turn: { seat: NOBODY },
    pots: {},
    departed: [],
    drawn: { dice: 0, lots: 0, shuffles: {} },
    result: null,
  }
}

/** For look-ups that the rules guarantee. A miss is a bug, and fails the move. */
export function required<T>(value: T | null | undefined, what: string): T {
  if (value === undefined || value === null) throw new Error(`Missing ${what}`)
  return value
}

export function playerAt<P>(state: { readonly players: readonly P[] }, seat: Seat): P {
  return required(state.players[seat], 'player')
}

export function isPlaying(state: CoreState, seat: Seat): boolean {
  return !playerAt(state, seat).eliminated
}

/** The seats still playing, in order of play. */
export function survivors(state: CoreState): Seat[] {
  return state.order.filter((seat) => isPlaying(state, seat))
}

/** The seats still playing, in order of play from the one after `seat`, which itself comes last. */
export function survivorsAfter(state: CoreState, seat: Seat): Seat[] {
  const next = state.order.indexOf(seat) + 1
  return [...state.order.slice(next), ...state.order.slice(0, next)].filter((each) => isPlaying(state, each))
}

export function rivalsOf(state: CoreState, seat: Seat): Seat[] {
  return survivorsAfter(state, seat).filter((each) => each !== seat)
}
