import type { Action, LegalAction } from '../../../engine/action.js'
import type { Question } from '../../../engine/decision.js'
import { ifListed, listed, type Observation, upTo } from '../../../engine/observation.js'
import { required, type Money } from '../../../engine/state.js'
import { editionFor, type RatRaceEdition } from '../edition.js'
import type { RatRaceOptions } from '../state.js'
import type { RatRaceView, Sheet } from '../view-schema.js'

export type RatRaceObservation = Observation<RatRaceOptions, RatRaceView>

/** An answer to one kind of decision, or nothing to leave it to the safe default. */
export type Tactic = (me: Situation) => Action | undefined

/** The bot's own part of the observation. Building the view is slow, so it is read only when a tactic needs it. */
export class Situation {
  constructor(private readonly observation: RatRaceObservation) {}

  get decision(): Question {
    return this.observation.decision
  }

  get edition(): RatRaceEdition {
    return editionFor(this.observation.options)
  }

  get cash(): Money {
    return required(this.observation.seats[this.decision.seat], 'seat').cash
  }

  get sheet(): Sheet {
    return required(this.observation.view.players[this.decision.seat], 'sheet')
  }

  /** The price that the decision is about. */
  get price(): Money {
    return this.decision.sum ?? 0
  }

  lacks(need: string): boolean {
    const { lacksToMoveUp, lacksToWin } = this.sheet
    return [...lacksToMoveUp, ...lacksToWin].some((lack) => lack.need === need)
  }

  legal(kind: string): LegalAction | undefined {
    return listed(this.decision, kind)
  }

  take(kind: string): Action | undefined {
    return ifListed(this.decision, kind)
  }

  takeUpTo(kind: string, most: number): Action | undefined {
    return upTo(this.legal(kind), most)
  }
}
