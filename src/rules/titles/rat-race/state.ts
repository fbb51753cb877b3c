import type { z } from 'zod'
import { oneOf, record } from '../../engine/fields.js'
import { commonOptions } from '../../engine/common-options.js'
import {
  blankState,
  type CardId,
  type CellIndex,
  type Money,
  type Player,
  type Seat,
  type Turn,
} from '../../engine/state.js'
import type { Ask, QuestionStep, Choice, RuleContext } from '../../engine/rule-context.js'
import { blankDiscards, type DiscardState } from '../../mechanics/cards/discards.js'
import type { MissedTurnsPlayer } from '../../mechanics/missed-turns.js'
import type { AssetKind, Company, Sex } from './data/kinds.js'
import { editionFor, type RatRaceEdition } from './edition.js'

export const options = record('RatRaceOptions', 'The options of a game of Rat Race.', {
  ...commonOptions('lap'),
  victory: oneOf(
    'RatRaceVictory',
    'What wins: a cottage, a yacht, a plane and a whim on the outer ring, or merely reaching that ring first.',
    ['full', 'outerRing'],
  ).default('full'),
})

export type RatRaceOptions = z.output<typeof options>

export interface Credit {
  readonly payment: Money
  readonly paymentsLeft: number
}

export interface Asset {
  /** Unique within the game. The card's id would not be, since copies of a card share it. */
  readonly id: number
  readonly card: CardId
  readonly kind: AssetKind
  readonly cost: Money
  readonly area: number | null
  income: Money
  credit: Credit | null
}

export interface Shareholding {
  readonly company: Company
  count: number
  /** The total paid for the shares still held. */
  cost: Money
}

/** What a player begins with, and goes back to on starting again. */
export interface Life {
  employed: boolean
  /** The next Payday brings no salary. */
  fired: boolean
  married: boolean
  children: number
  debt: Money
  /** Oldest first. */
  shares: Shareholding[]
  whims: CellIndex[]
}

export interface RatRacePlayer extends Player, MissedTurnsPlayer, Life {
  sex: Sex | null
  profession: CardId | null
  /** Oldest first. */
  assets: Asset[]
  /** Rivals see only how many there are. */
  deputies: CardId[]
}

export interface RatRaceState extends DiscardState {
  readonly options: RatRaceOptions
  players: RatRacePlayer[]
  /** `awaited` are the holders who have yet to answer a Market card. */
  turn: Turn & { awaited?: Seat[] }
  lastAssetId: number
}

/** A compulsory payment that may exceed cash. */
export interface Bill {
  readonly seat: Seat
  readonly sum: Money
  readonly reason: 'card' | 'wedding' | 'cashflow'
  /** Only luxuries may be sold for it. A bill from rules version 1 lacks this, and so keeps the terms it came with. */
  readonly luxuriesOnly?: true
}

type StepsNamed<Name, Fields> = Name extends string ? { readonly step: Name } & Readonly<Fields> : never

export type RatRaceStep =
  | { readonly step: 'chooseSex' }
  | StepsNamed<'turn' | 'payday' | 'lap' | 'land' | 'endTurn' | 'businessDeck' | 'deputies', { seat: Seat }>
  | StepsNamed<'whim', { seat: Seat; cell: CellIndex; price: Money }>
  | StepsNamed<'opportunity', { seat: Seat; card: CardId }>
  | StepsNamed<'expansion', { seat: Seat; card: CardId; sum: Money }>
  | StepsNamed<'marketOffer', { card: CardId }>
  | StepsNamed<'payOff', { card: CardId; sum: Money }>
  | StepsNamed<'shortfall', Bill>

export type RatRaceContext = RuleContext<RatRaceState, RatRaceStep>
export type RatRaceChoice = Choice<RatRaceState, RatRaceStep>
export type RatRaceAsk = Ask<RatRaceState, RatRaceStep>
export type AskingStep<Name> = QuestionStep<RatRaceState, RatRaceStep, Extract<RatRaceStep, { step: Name }>>

export function editionOf(state: RatRaceState): RatRaceEdition {
  return editionFor(state.options)
}

export function newLife(): Life {
  return { employed: true, fired: false, married: false, children: 0, debt: 0, shares: [], whims: [] }
}

function newRatRacePlayer(player: Player): RatRacePlayer {
  return { ...player, ...newLife(), sex: null, profession: null, assets: [], deputies: [], turnsToMiss: 0 }
}

export function initialState(seats: number, chosen: RatRaceOptions): RatRaceState {
  return {
    ...blankState(seats, chosen, newRatRacePlayer),
    decks: {},
    discards: blankDiscards(editionFor(chosen).decks),
    lastAssetId: 0,
  }
}
