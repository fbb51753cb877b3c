import { type Action, actionFor, type LegalAction, type Offer } from './action.js'
import { type CardId, type CellIndex, required, type Money, type Seat } from './state.js'
import type { Phrase } from './text.js'

/** What a seat is asked. All of it is public but the actions, which only that seat sees. */
export interface Question<Legal extends LegalAction = LegalAction> {
  readonly seat: Seat
  readonly kind: string
  readonly prompt: Phrase
  readonly cell?: CellIndex
  readonly sum?: Money
  readonly card?: CardId
  readonly offer?: Offer & { readonly from: Seat }
  readonly actions: readonly Legal[]
}

/** Identifies a seat's open decision. A seat has at most one. */
export interface DecisionRef {
  readonly seat: Seat
  readonly kind: string
  /** The move that opened it. With the seat, this identifies the decision. */
  readonly openedAt: number
  /** The move that first asked the question. It is before `openedAt` if the seat has acted and is asked again. */
  readonly askedAt: number
}

export type Decision = Question & DecisionRef

export function safeDefault({ actions }: Question): Action {
  const safe = actions.find((action) => action.isDefault)
  return actionFor(required(safe, 'safe default'))
}
