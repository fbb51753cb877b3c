import type { Figure, Reprintable } from './figures.js'
import type { Objection } from './objection.js'
import type { CardId, CellIndex, Money } from './state.js'
import type { Phrase, Text } from './text.js'

/** A rectangle on the drawn board, in cells, from its top left corner. */
export interface Place {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
}

/** A cell as it is printed. Titles extend this with whatever their rules need. */
export interface Cell extends Reprintable {
  readonly index: CellIndex
  readonly kind: string
  readonly name: Text
  readonly place: Place
  readonly group?: string
  /** A CSS colour. */
  readonly colour?: string
  readonly price?: Money
  /** Rent by level of building, or by however the title's rents rise. */
  readonly rents?: readonly Money[]
  readonly buildingPrice?: Money
  /** What the cell pays (positive) or costs (negative). */
  readonly amount?: Money
  /** What the cell does, where its figures do not say. */
  readonly note?: Phrase
}

/** A card as it is printed. Titles extend this with its effect. */
export interface Card extends Reprintable {
  readonly id: CardId
  readonly kind: string
  /** How many copies the deck holds. */
  readonly count: number
  readonly text: Phrase
  readonly cell?: CellIndex
  readonly amount?: Money
}

export interface Deck<C extends Card = Card> {
  readonly id: string
  readonly name: Text
  /** In the order that the first shuffle starts from. */
  readonly cards: readonly C[]
}

/** A title's board and decks under one game's figures. `defineEdition` makes it. */
export interface Components {
  readonly cells: readonly Cell[]
  readonly decks: readonly Deck[]
  readonly figures: readonly Figure[]
  /** Why these figures cannot be played together. Empty if they can. */
  readonly objections: readonly Objection[]
}

export function deckOf(card: CardId): string {
  return card.slice(0, card.indexOf('.'))
}
