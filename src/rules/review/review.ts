import type { Action } from '../engine/action.js'
import type { Question } from '../engine/decision.js'
import { diceFrom } from '../engine/dice.js'
import type { GameEvent } from '../engine/event.js'
import { Match } from '../engine/match.js'
import { wordingFor } from '../engine/narrator.js'
import { type Agenda, copyOf } from '../engine/position.js'
import type { Length, Seat } from '../engine/state.js'
import type { Title } from '../engine/title.js'
import { foldMove } from '../replay/fold.js'
import { CostlyChoices, type CostlyChoice } from './costly-choices.js'
import { seatMark } from './names.js'
import { type ChancePoint, type Shares, Swings } from './swings.js'
import { type TurningPoint, TurningPoints } from './turning-points.js'

/** In a longer game, only every second, third or later move is compared with the expert's. */
const MAX_COMPARED_MOVES = 3_000
/** The recorded position is only asked its questions, which throws no dice. */
const NO_DICE = diceFrom(() => 0)

export interface ReviewedGame {
  readonly title: Title
  readonly options: Length
  readonly seats: number
  /** How many moves it has. */
  readonly length: number
}

export interface ReviewedMove {
  readonly seq: number
  readonly seat: Seat | null
  readonly action: Action | null
  readonly events: readonly GameEvent[]
  /** What remained to be done after it. */
  readonly agenda: Agenda
}

/** Plain JSON. Its texts name seats by marks, which `withNames` replaces. */
export interface Review {
  readonly chances: readonly ChancePoint[]
  readonly turningPoints: readonly TurningPoint[]
  readonly seats: readonly (Shares & { readonly costliestChoices: readonly CostlyChoice[] })[]
}

/** Folds a finished game's log once. `pause` is awaited between moves. The same game always gives the same review. */
export async function reviewGame(
  { title, options, seats, length }: ReviewedGame,
  moves: AsyncIterable<ReviewedMove> | Iterable<ReviewedMove>,
  pause: () => Promise<void> = () => Promise.resolve(),
): Promise<Review> {
  const state = copyOf(title.initialState(seats, options))
  const word = wordingFor(title, state, seatMark)
  const swings = new Swings(seats)
  const turningPoints = new TurningPoints(title, word)
  const choices = new CostlyChoices(word, pause)
  const stride = Math.ceil(length / MAX_COMPARED_MOVES)

  let match: Match | undefined
  for await (const move of moves) {
    const question: Question | undefined = match?.questions.find(({ seat }) => seat === move.seat)
    if (match && question && move.seq % stride === 0) await choices.compare(match, question, move)
    const { round } = state
    foldMove(title, state, move)
    match = new Match(title, { seq: move.seq, state, agenda: move.agenda }, NO_DICE)
    const swing = swings.follow(move, question, match)
    if (swing)
      turningPoints.consider(move, round, swing, { answered: question, opened: match.questions.at(-1) })
    await pause()
  }

  return {
    chances: swings.points,
    turningPoints: turningPoints.chosen(),
    seats: swings
      .shares()
      .map((shares) => ({ ...shares, costliestChoices: choices.costliestOf(shares.seat) })),
  }
}
