import type { Action } from '../engine/action.js'
import type { Question } from '../engine/decision.js'
import { circleOf } from '../engine/length.js'
import type { Match } from '../engine/match.js'
import type { Length } from '../engine/state.js'
import type { Observation } from '../engine/observation.js'
import { type SeatView, viewSeats } from '../engine/view.js'
import type { Random } from './random.js'

export type Bot = (observation: Observation<Length, object>, random: Random) => Action

/** What the deciding seat can see. Each part is computed only if it is read. */
export class SeatObservation implements Observation<Length, object> {
  readonly #match: Match
  #seats: readonly SeatView[] | undefined
  #view: object | undefined

  constructor(
    match: Match,
    readonly decision: Question,
  ) {
    this.#match = match
  }

  get options(): Length {
    return this.#match.state.options
  }

  get circle(): number {
    return circleOf(this.#match.state)
  }

  get seats(): readonly SeatView[] {
    return (this.#seats ??= viewSeats(this.#match.title, this.#match.state))
  }

  get view(): object {
    const { title, state } = this.#match
    return (this.#view ??= title.view(state, { seat: this.decision.seat, gameOver: false }))
  }
}
