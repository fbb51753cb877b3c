import type { LegalAction, Tradable } from '../../../rules/engine/action.js'
import type { Decision } from '../../../rules/engine/decision.js'
import type { GameRecord } from '../store/game-record.js'
import { decisionId } from '../decision-id.js'
import { deadlineOf } from '../game.js'
import { type CardView, viewCard } from './components.js'
import type { Localiser, ViewContext, Wording } from './context.js'

export type TradableView = Omit<Tradable, 'label'> & { readonly label: Wording }

export interface LegalActionView extends Omit<LegalAction, 'offer' | 'card' | 'label'> {
  readonly card?: CardView
  readonly needsOffer: boolean
  readonly tradable?: () => TradableView[]
  readonly isDefault: boolean
  readonly label: Wording
}

export interface DecisionView extends Pick<Decision, 'seat' | 'kind' | 'cell' | 'sum' | 'offer'> {
  readonly id: string
  readonly prompt: Wording
  readonly card?: CardView
  readonly deadline?: Date
  /** Empty unless the viewer holds the seat. */
  readonly actions: readonly LegalActionView[]
}

export function viewDecision(
  { viewer, localiser }: ViewContext,
  record: GameRecord,
  decision: Decision,
): DecisionView {
  const { seat, kind, cell, sum, offer, card } = decision
  return {
    id: decisionId(record.id, decision),
    seat,
    kind,
    prompt: localiser.word(decision.prompt),
    cell,
    sum,
    offer,
    card: card === undefined ? undefined : viewCard(localiser, card),
    deadline: deadlineOf(record, decision)?.at,
    actions: seat === viewer.seat ? decision.actions.map((action) => viewAction(localiser, action)) : [],
  }
}

function viewAction(localiser: Localiser, action: LegalAction): LegalActionView {
  const { kind, target, amount, cell, card, cashDelta, cashflowDelta, offer } = action
  return {
    kind,
    target,
    amount,
    cell,
    card: card === undefined ? undefined : viewCard(localiser, card),
    cashDelta,
    cashflowDelta,
    needsOffer: offer !== undefined,
    tradable: offer && (() => offer.tradable().map((item) => viewTradable(localiser, item))),
    isDefault: action.isDefault ?? false,
    label: localiser.word(action.label),
  }
}

function viewTradable(localiser: Localiser, { seat, item, cell, label }: Tradable): TradableView {
  return { seat, item, cell, label: localiser.word(label) }
}
