// The published types of a bot file. They import nothing, so that a change inside the engine cannot alter them.

export interface Text {
  readonly ru: string
  readonly en: string
}

/** One side of a trade. */
export interface Bundle {
  /** As `Tradable.item` names them. */
  items: string[]
  cash: number
}

export interface Offer {
  /** The seat that may accept it. */
  to: number
  give: Bundle
  take: Bundle
}

/** What a seat does: the `kind` and `target` of a legal action, with an amount or an offer if that takes one. */
export interface Action {
  readonly kind: string
  readonly target?: string | undefined
  readonly amount?: number | undefined
  readonly offer?: Offer | undefined
}

/** The amounts `min + k * step`, up to `max`. */
export interface AmountRange {
  readonly min: number
  readonly max: number
  readonly step: number
  /** A currency, or what is counted: `main`, `dollars`, `shares`. */
  readonly unit: string
}

export interface Tradable {
  /** Its owner. */
  readonly seat: number
  readonly item: string
  readonly cell?: number
  readonly label: () => Text
}

export interface OfferTerms {
  readonly tradable: () => readonly Tradable[]
  /** Why this offer cannot be made, in English, or null if it can. */
  readonly objection: (offer: Offer) => string | null
}

export interface LegalAction {
  readonly kind: string
  readonly target?: string
  readonly amount?: AmountRange
  readonly offer?: OfferTerms
  readonly cell?: number
  readonly card?: string
  /** What it does to cash, where that is known beforehand. */
  readonly cashDelta?: number
  /** What it does to regular income, in titles that have one. */
  readonly cashflowDelta?: number
  /** The safe default: exactly one in a decision, and it needs no amount and no offer. */
  readonly isDefault?: boolean
  readonly label: () => Text
}

/** What a seat is asked. */
export interface Decision {
  readonly seat: number
  readonly kind: string
  readonly prompt: () => Text
  readonly cell?: number
  readonly sum?: number
  readonly card?: string
  /** The trade to accept or refuse. */
  readonly offer?: Offer & { readonly from: number }
  readonly actions: readonly LegalAction[]
}

/** A cell, with this game's figures. */
export interface Cell {
  readonly index: number
  readonly kind: string
  readonly name: Text
  readonly group?: string
  readonly price?: number
  /** By level of building, or by however the title's rents rise. */
  readonly rents?: readonly number[]
  readonly buildingPrice?: number
  /** What the cell pays (positive) or costs (negative). */
  readonly amount?: number
}

export interface Seat {
  readonly index: number
  readonly cash: number
  readonly netWorth: number
  /** The cell that its token is on. */
  readonly position: number
  readonly laps: number
  readonly eliminated: boolean
  /** From 1, once the game is over. */
  readonly place: number | null
}

/** A title's own state as one seat sees it, with the fields of its type in the API, such as `ManagerState`. */
export type View = Readonly<Record<string, unknown>>

/** All that a seat knows when it must decide. It is a copy, so changing it changes nothing in the game. */
export interface Observation<TitleView = View> {
  /** Such as `manager` or `rat-race`. */
  readonly title: string
  /** The title's options, and under `figures` the figures that this game changed. */
  readonly options: Readonly<Record<string, unknown>>
  readonly board: readonly Cell[]
  /** The circle being played, from 1. */
  readonly circle: number
  readonly seats: readonly Seat[]
  readonly view: TitleView
  readonly decision: Decision
  /** The position without its secrets, which `sampleGame` reads. Its content may change in any release. */
  readonly known: unknown
}

/** A bot file's default export. It is called once for each seat that it takes in a game. */
export type BotFile<TitleView = View> = () => Player<TitleView> | Promise<Player<TitleView>>

/** It may return a legal action as it is, if that takes no amount and no offer. */
export type Player<TitleView = View> = (
  observation: Observation<TitleView>,
) => Action | LegalAction | Promise<Action | LegalAction>
