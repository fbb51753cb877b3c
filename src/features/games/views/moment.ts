import type { User } from '../../../operations/caller.js'
import { circleOf } from '../../../rules/engine/length.js'
import type { Position } from '../../../rules/engine/position.js'
import type { Title } from '../../../rules/engine/title.js'
import { type SeatView, viewSeats } from '../../../rules/engine/view.js'
import type { SeatRecord } from '../store/game-record.js'
import { bankOf } from '../clocks/timers.js'
import { calledOff, type Game, hasStandIn, seatAt } from '../game.js'
import { nameOf } from '../seating.js'
import type { ViewContext } from './context.js'

/** Who holds a seat, and how they are doing for time. This is always as of now. */
interface Occupant {
  readonly user: User | null
  readonly name: string
  readonly isBot: boolean
  readonly standIn: boolean
  readonly awayUntil: Date | null
  readonly bankSeconds: number | null
  readonly pauseDays: number | null
}

export type PlayerView = SeatView & Occupant

const BEFORE_SETUP = { cash: 0, netWorth: 0, position: 0, laps: 0, eliminated: false, place: null }

/** The table after some move, or before the first, as one viewer sees it. */
export class MomentView {
  readonly #game: Game
  readonly #position: Position | null
  readonly #context: ViewContext
  readonly #readAt: Date

  constructor(game: Game, position: Position | null, context: ViewContext, readAt: Date) {
    this.#game = game
    this.#position = position
    this.#context = context
    this.#readAt = readAt
  }

  get title(): Title {
    return this.#game.title
  }

  get seq(): number {
    return this.#position?.seq ?? 0
  }

  get circle(): number {
    return this.#position ? circleOf(this.#position.state) : 1
  }

  get seats(): PlayerView[] {
    const { record } = this.#game
    const seats = this.#position
      ? viewSeats(this.title, this.#position.state)
      : record.seats.map(({ index }) => ({ ...BEFORE_SETUP, index }))
    return seats.map((seat) => Object.assign(seat, this.occupant(seatAt(record, seat.index))))
  }

  /** Why the game ended, if it has. */
  get ending(): string | null {
    return this.#position?.state.result?.reason ?? calledOff(this.#game.record)
  }

  /** What the title's `viewSchema` describes. */
  get state(): object | null {
    return this.#position && this.title.view(this.#position.state, this.#context.viewer)
  }

  private occupant(seat: SeatRecord): Occupant {
    const { record } = this.#game
    const { user, awayUntil, pauseDays } = seat
    const bank = bankOf(record, seat, this.#readAt)
    return {
      user,
      name: nameOf(seat, this.#context.localiser.language),
      isBot: user === null,
      standIn: hasStandIn(seat),
      awayUntil: record.clock.vacations && awayUntil && awayUntil > this.#readAt ? awayUntil : null,
      bankSeconds: bank === null ? null : Math.floor(bank),
      pauseDays,
    }
  }
}
