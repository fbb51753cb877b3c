import { flag, key, list, money, record, whole } from '../../../rules/engine/fields.js'
import { moment, text } from './common.js'
import { card } from './components.js'

const bundle = record('Bundle', 'One side of a trade.', {
  items: list(key('An item.'), 'As `Tradable.item` names them.'),
  cash: money('The money.'),
})

export const offer = record('Offer', 'A proposed trade.', {
  from: whole('The seat that proposes it, where that is not plain.').optional(),
  to: whole('The seat that may accept it.'),
  give: bundle.describe('What the proposer gives.'),
  take: bundle.describe('What the proposer gets.'),
})

export const action = record('Action', 'What a seat did.', {
  kind: key('The kind of the legal action, or `resign`.'),
  target: key('Its target.').optional(),
  amount: money('The amount that was sent.').optional(),
  offer: offer.optional(),
})

const amountRange = record('AmountRange', 'The amounts that may be sent: min + k·step, up to max.', {
  min: money('The least.'),
  max: money('The most.'),
  step: money('The gap between two amounts.'),
  unit: key('A currency, or what is counted: `main`, `shares`.'),
})

const tradable = record('Tradable', 'Something that an offer may hold.', {
  seat: whole('Who has it.'),
  item: key('What to put among the items of a bundle.'),
  cell: whole('Its cell, if it is one.').optional(),
  label: text("Its name, in the reader's language."),
})

const legalAction = record('LegalAction', 'One answer to a decision. Send its kind and target back.', {
  kind: key('`roll`, `buy`, `bid`, `pass` and so on. Expect new ones.'),
  target: key('Opaque. It tells actions of a kind apart.').optional(),
  amount: amountRange.describe('Present if an amount must be sent.').optional(),
  cell: whole('The cell that it is about.').optional(),
  card: card.describe('The card that it is about.').optional(),
  cashDelta: money('What it does to cash, where that is known.').optional(),
  cashflowDelta: money('What it does to regular income.').optional(),
  needsOffer: flag('Whether an offer must be sent with it.'),
  tradable: list(tradable, 'What that offer may hold.').optional(),
  isDefault: flag('True of exactly one action in a decision, which needs no amount and no offer.'),
  label: text("For a button, in the reader's language."),
})

export const decision = record('Decision', 'A question that a seat must answer. A seat owes one at most.', {
  id: text('It stays the same while other seats answer theirs.'),
  seat: whole('Who must answer.'),
  kind: key('What sort of question it is.'),
  prompt: text("The question, in the reader's language."),
  cell: whole('The cell that it is about.').optional(),
  sum: money('The price or the debt.').optional(),
  offer: offer.describe('The offer to answer.').optional(),
  card: card.describe('The card that was drawn.').optional(),
  deadline: moment('When the safe default will be played.').optional(),
  actions: list(legalAction, 'Empty unless the reader holds the seat.'),
})
