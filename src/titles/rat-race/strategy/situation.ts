import type { Action, LegalAction } from '../../../engine/action.js'
import type { Question } from '../../../engine/decision.js'
import { ifListed, listed, type Outlook, upTo } from '../../../engine/outlook.js'
import { found, type Money } from '../../../engine/state.js'
import type { RatRaceOptions } from '../state.js'
import type { RatRaceView, Sheet } from '../view-schema.js'

export type RatRaceOutlook = Outlook<RatRaceOptions, RatRaceView>

/** An answer to one kind of decision, or nothing to leave it to the safe default. */
export type Tactic = (me: Situation) => Action | undefined

/** The bot's own corner of its outlook. The view is costly, so it is read only when a tactic needs it. */
export class Situation {
  constructor(private readonly outlook: RatRaceOutlook) {}

  get decision(): Question {
    return this.outlook.decision
  }

  get cash(): Money {
    return found(this.outlook.seats[this.decision.seat], 'seat').cash
  }

  get sheet(): Sheet {
    return found(this.outlook.view.players[this.decision.seat], 'sheet')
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
