import * as objections from './core-objections.js'
import { describeObjection, type Objection } from './objection.js'
import type { Offer } from './offer.js'
import type { CardId, CellIndex, Money, Seat } from './state.js'
import type { Phrase } from './text.js'

export type { Bundle, Offer } from './offer.js'

/** What a player sends. Every choice of every title fits these four fields. */
export interface Action {
  readonly kind: string
  readonly target?: string
  readonly amount?: number
  readonly offer?: Offer
}

/** The amounts `min + k * step`, up to `max`, which is one of them. */
export interface AmountRange {
  readonly min: number
  readonly max: number
  readonly step: number
  /** A currency's name, or what is counted: `main`, `dollars`, `shares`. */
  readonly unit: string
}

export interface Tradable {
  readonly seat: Seat
  readonly item: string
  readonly cell?: CellIndex
  readonly label: Phrase
}

export interface OfferTerms {
  readonly tradable: () => readonly Tradable[]
  /** Why this offer cannot be made, or null if it can. */
  readonly objection: (offer: Offer) => Objection | null
}

/** One thing that a seat may do. Its kind and target are unique within a decision. */
export interface LegalAction {
  readonly kind: string
  readonly target?: string
  readonly amount?: AmountRange
  readonly offer?: OfferTerms
  readonly cell?: CellIndex
  readonly card?: CardId
  /** What it does to cash, where that is known beforehand. */
  readonly cashDelta?: Money
  /** What it does to regular income, in titles that have one. */
  readonly cashflowDelta?: Money
  /** The safe default: exactly one in a decision, and it needs no amount and no offer. */
  readonly isDefault?: boolean
  readonly label: Phrase
}

/** An action that the rules do not allow now. Nothing has changed. */
export class IllegalAction extends Error {
  override readonly name = 'IllegalAction'

  constructor(readonly objection: Objection) {
    super(describeObjection(objection))
  }
}

/** Finds an action among those listed, so that listing and checking cannot drift apart. */
export function findLegal<Legal extends LegalAction>(listed: readonly Legal[], action: Action): Legal {
  const legal = listed.find(({ kind, target }) => kind === action.kind && target === action.target)
  if (!legal) {
    const { kind, target } = action
    throw new IllegalAction(objections.actionNotLegal({ kind, target, legal: listed.map(nameOf) }))
  }
  const objection = amountObjection(legal.amount, action.amount) ?? offerObjection(legal.offer, action.offer)
  if (objection !== null) throw new IllegalAction(objection)
  return legal
}

/** The action to send for a legal one that needs no amount and no offer. */
export function actionFor({ kind, target }: LegalAction): Action {
  return target === undefined ? { kind } : { kind, target }
}

function nameOf({ kind, target }: LegalAction): string {
  return target === undefined ? kind : `${kind}:${target}`
}

function amountObjection(range: AmountRange | undefined, amount: number | undefined): Objection | null {
  if (!range) return amount === undefined ? null : objections.amountNotExpected({})
  const { min, max, step, unit } = range
  const fits = amount !== undefined && amount >= min && amount <= max && (amount - min) % step === 0
  return fits ? null : objections.amountOutOfRange({ min, max, step, unit })
}

function offerObjection(terms: OfferTerms | undefined, offer: Offer | undefined): Objection | null {
  if (!terms) return offer ? objections.offerNotExpected({}) : null
  return offer ? terms.objection(offer) : objections.offerMissing({})
}
