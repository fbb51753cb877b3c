import {
  dateTime,
  flag,
  id,
  inGraphql,
  list,
  money,
  object,
  type Shown,
  text,
  whole,
} from '../../../operations/fields.js'
import type { LegalAction } from '../../../rules/engine/action.js'
import type { Decision } from '../../../rules/engine/decision.js'
import { Explanation } from '../../../rules/engine/explanation.js'
import { Match } from '../../../rules/engine/match.js'
import { offer } from '../../../rules/engine/offer.js'
import { stoppedUntil } from '../clocks/timers.js'
import { decisionId } from '../decision-id.js'
import { deadlineOf } from '../game.js'
import type { GameRecord } from '../store/game-record.js'
import { cardShape, viewCard } from './components.js'
import type { Localiser, ViewContext } from './context.js'
import { ActionTexts, DecisionTexts } from './decision-texts.js'

const proposer = whole('The seat that proposes it.')

export const offerShape = object('Offer', 'A proposed trade.', {
  from: inGraphql(proposer.optional(), proposer),
  ...offer.shape,
})

const amountRange = object('AmountRange', 'The amounts that may be sent: min + k·step, up to max.', {
  min: money('The least.'),
  max: money('The most.'),
  step: money('The gap between two amounts.'),
  unit: text('A currency, or what is counted: `main`, `shares`.'),
})

export const tradableShape = object('Tradable', 'Something that an offer may hold.', {
  seat: whole('Who has it.'),
  item: text('What to put among the items of a bundle.'),
  cell: whole('Its cell, if it is one.').optional(),
  label: text("Its name, in the reader's language."),
})

const legalAction = object(
  'LegalAction',
  'One answer to a decision. Send its kind and target back, with an amount or offer if it needs one.',
  {
    kind: text('`roll`, `buy`, `bid`, `pass` and so on. Expect new ones.'),
    target: text('Opaque. It tells actions of a kind apart.').optional(),
    amount: amountRange.describe('Present if an amount must be sent.').optional(),
    cell: whole('The cell that it is about.').optional(),
    card: cardShape.describe('The card that it is about.').optional(),
    cashDelta: money('What it does to cash, where that is known.').optional(),
    cashflowDelta: money('What it does to regular income.').optional(),
    needsOffer: flag('Whether an offer must be sent with it.'),
    tradable: list(tradableShape, 'What that offer may hold.').optional(),
    isDefault: flag('True of exactly one action in a decision, which needs no amount and no offer.'),
    label: text("For a button, in the reader's language."),
    warning: text('A cost or a loss that its label does not show.').optional(),
  },
)

const detail = object('Detail', 'Something that one needs to know to make a decision.', {
  key: text(
    'For programs: `price`, `rent`, `shortfall` and so on. Unique within a decision. Expect new ones.',
  ),
  label: text("What it is, in the reader's language."),
  text: text('Its value in words, to show beside the label.'),
  amount: money('Its sum, if it has one, in the main currency.').optional(),
})

export const decisionShape = object(
  'Decision',
  'A question that a seat must answer. A seat owes one at most.',
  {
    id: id('It stays the same while other seats answer theirs.'),
    seat: whole('Who must answer.'),
    kind: text('What sort of question it is, for programs.'),
    prompt: text("The question, in the reader's language. Another seat's is in the third person."),
    details: list(
      detail,
      'What one needs to know to choose. What depends on a secret is shown only to its seat.',
    ),
    cell: whole('The cell that it is about.').optional(),
    sum: money('The price or the debt.').optional(),
    offer: offerShape.describe('The offer to answer.').optional(),
    card: cardShape.describe('The card that was drawn.').optional(),
    deadline: dateTime('When the safe default will be played.').optional(),
    clockStoppedUntil: dateTime(
      'Present while its clock is stopped: when it runs again at the latest. The time left is from then to `deadline`.',
    ).optional(),
    actions: list(legalAction, 'Empty unless the reader holds the seat.'),
  },
)

export type DecisionView = Shown<typeof decisionShape>
export type TradableView = Shown<typeof tradableShape>
export type LegalActionView = Shown<typeof legalAction>

const explanations = new WeakMap<ViewContext, Map<Decision, Explanation>>()

/** One for each view of a game, so that repeating a field under aliases does not repeat its work. */
function explanationOf(context: ViewContext, match: Match, decision: Decision): Explanation {
  const known = explanations.get(context) ?? new Map<Decision, Explanation>()
  const explanation =
    known.get(decision) ?? new Explanation(match, decision, context.viewer, context.localiser.narrator)
  explanations.set(context, known.set(decision, explanation))
  return explanation
}

export function viewDecision(
  context: ViewContext,
  record: GameRecord,
  match: Match,
  decision: Decision,
  now: Date,
): DecisionView {
  const { viewer, localiser } = context
  const { seat, kind, cell, sum, offer, card } = decision
  const explained = (): Explanation => explanationOf(context, match, decision)
  const deadline = deadlineOf(record, decision)
  return Object.assign(new DecisionTexts(explained), {
    id: decisionId(record.id, decision),
    seat,
    kind,
    cell,
    sum,
    offer,
    card: card === undefined ? undefined : viewCard(localiser, card),
    deadline: deadline?.at,
    clockStoppedUntil: stoppedUntil(deadline, now),
    actions:
      seat === viewer.seat ? decision.actions.map((action) => viewAction(localiser, action, explained)) : [],
  })
}

function viewAction(
  localiser: Localiser,
  action: LegalAction,
  explained: () => Explanation,
): LegalActionView {
  const { kind, target, amount, cell, card, cashDelta, cashflowDelta, offer } = action
  return Object.assign(new ActionTexts(localiser, action, explained), {
    kind,
    target,
    amount,
    cell,
    card: card === undefined ? undefined : viewCard(localiser, card),
    cashDelta,
    cashflowDelta,
    needsOffer: offer !== undefined,
    isDefault: action.isDefault ?? false,
  })
}
