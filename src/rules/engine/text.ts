import { Scene } from './scene.js'
import type { CardId, CellIndex, Money, Seat } from './state.js'

export const LANGUAGES = ['ru', 'en'] as const
export type Language = (typeof LANGUAGES)[number]
export type Text = Readonly<Record<Language, string>>

/** Names the things of one game in the reader's language. */
export interface Say {
  seat(seat: Seat): string
  /** A seat, the bank or a pot. */
  party(party: Seat | string): string
  cell(cell: CellIndex): string
  money(amount: Money, currency?: string): string
  deck(deck: string): string
  card(card: CardId): string
  /** This game's value of a figure. */
  figure(key: string): number
  /** What a payment is called, and its sentence. */
  payment(payment: Payment, scene: Scene): PaymentText
  /** A word from the title's glossary. */
  term(key: string): string
  /** `cell` and `term` throw for an unknown argument, so check first whatever came from a client. */
  hasCell(cell: CellIndex): boolean
  hasTerm(key: string): boolean
}

/**
 * A sentence that is worded only when somebody reads it. Russian sentences keep names in the nominative
 * and verbs in the present tense, since a name's declension and its bearer's gender are unknown.
 */
export type Phrase = (say: Say) => Text

/**
 * Words by key: `party.bank`,  `currency.<name>` (with `#` for the figure), and
 * whatever else the title's mechanics ask for.
 */
export type Glossary = Readonly<Record<string, Text>>

/** The fields of a `paid` event. */
export interface Payment {
  readonly from: Seat | string
  readonly to: Seat | string
  readonly amount: Money
  readonly currency: string
  readonly reason: string
}

export interface PaymentText {
  /** A word or two, such as "Fine". It names no cell, seat or sum, so like payments can be added up under it. */
  readonly label: Text
  readonly text: Text
}

export type PaymentWording = (payment: Payment, say: Say, scene: Scene) => PaymentText

/** A wording for each reason that a title pays for. */
export type PaymentWordings = Readonly<Record<string, PaymentWording>>
