import type { User } from '../../common/caller.js'
import { circleOf } from '../../engine/length.js'
import type { Position } from '../../engine/position.js'
import { found } from '../../engine/state.js'
import type { Title } from '../../engine/title.js'
import { type SeatView, type Viewer, viewSeats } from '../../engine/view.js'
import type { Game } from '../game.js'

export type PlayerView = SeatView & { readonly user: User }

const BEFORE_SETUP = { cash: 0, netWorth: 0, position: 0, laps: 0, eliminated: false, place: null }

/** The table after some move, or before the first, as one viewer sees it. */
export class MomentView {
  readonly #game: Game
  readonly #position: Position | null
  readonly #viewer: Viewer

  constructor(game: Game, position: Position | null, viewer: Viewer) {
    this.#game = game
    this.#position = position
    this.#viewer = viewer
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
    const { seats } = this.#game.record
    if (!this.#position) return seats.map(({ index, user }) => ({ ...BEFORE_SETUP, index, user }))
    return viewSeats(this.title, this.#position.state).map((seat) => ({
      ...seat,
      user: found(seats[seat.index], 'seat').user,
    }))
  }

  /** Why the game ended, if it has. */
  get ending(): string | null {
    return this.#position?.state.result?.reason ?? null
  }

  /** What the title's `viewSchema` describes. */
  get state(): object | null {
    return this.#position && this.title.view(this.#position.state, this.#viewer)
  }
}
