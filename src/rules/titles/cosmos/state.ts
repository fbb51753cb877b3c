import type { z } from 'zod'
import { flag, oneOf, record } from '../../engine/fields.js'
import { commonOptions } from '../../engine/common-options.js'
import {
  blankState,
  type CellIndex,
  type Money,
  type Player,
  required,
  type Seat,
} from '../../engine/state.js'
import type { Choice, RuleContext } from '../../engine/rule-context.js'
import { auctionOption, type AuctionStep } from '../../mechanics/auction/auction.js'
import type { DeckState } from '../../mechanics/cards/decks.js'
import type { DebtStep } from '../../mechanics/debt/debt.js'
import { blankDeeds, type Deed, type Plot } from '../../mechanics/deeds/deeds.js'
import type { Purchase } from '../../mechanics/deeds/purchase.js'
import type { MissedTurnsPlayer } from '../../mechanics/missed-turns.js'
import type { BeforeRoll } from '../../mechanics/rolling.js'
import type { Landing } from '../../mechanics/track.js'
import { CELL_COUNT } from './board.js'
import type { CosmosCell } from './cells.js'
import { type CosmosEdition, editionFor } from './edition.js'

export const options = record('CosmosOptions', 'How a game of Cosmos 2000 is set up.', {
  ...commonOptions(),
  passStartPays: flag('Whether passing Start pays, as stopping on it does.').default(false),
  loan: flag('Whether a player’s first bankruptcy brings a loan instead of elimination.').default(true),
  insuranceEnds: oneOf(
    'CosmosInsuranceEnd',
    'When a policy ends: on next stopping at an agency, or on passing one too.',
    ['landing', 'passing'],
  ).default('landing'),
  auction: auctionOption,
  auctionOpening: oneOf(
    'CosmosAuctionOpening',
    'Where bidding opens: at one step, or at the price of the planet.',
    ['step', 'price'],
  ).default('step'),
})

export type CosmosOptions = z.output<typeof options>

export const policyField = oneOf('CosmosPolicy', 'How much of a loss insurance covers.', ['full', 'half'])

export type Policy = z.output<typeof policyField>

export interface Loan {
  readonly owed: Money
  /** The loan must be repaid by the end of this lap. */
  readonly dueLap: number
}

export interface CosmosPlayer extends Player, MissedTurnsPlayer {
  policy: Policy | null
  /** Set until it is repaid. */
  loan: Loan | null
  hasBorrowed: boolean
}

export interface CosmosState extends DeckState {
  readonly options: CosmosOptions
  players: CosmosPlayer[]
  deeds: Deed[]
  /** The planets with a B token. Their deeds have no owner, like those of free planets. */
  bankPlanets: CellIndex[]
}

export interface SeatStep<Name extends string> {
  readonly step: Name
  readonly seat: Seat
}

export type CasinoStep = SeatStep<'spin'> | SeatStep<'spinAgain'>
export type InsuranceStep = SeatStep<'insurance'> | SeatStep<'freePolicy'>
export type LoanStep = SeatStep<'solvency'> | SeatStep<'repayLoan'> | SeatStep<'closeLoan'>
export type BankPurchase = SeatStep<'bankPurchase'> & { readonly cell: CellIndex }

export type CosmosStep =
  | BeforeRoll
  | Landing
  | Purchase
  | BankPurchase
  | AuctionStep
  | DebtStep
  | CasinoStep
  | InsuranceStep
  | LoanStep

export type CosmosContext = RuleContext<CosmosState, CosmosStep>
export type CosmosChoice = Choice<CosmosState, CosmosStep>

export function editionOf(state: CosmosState): CosmosEdition {
  return editionFor(state.options)
}

export function allPlanets(state: CosmosState): readonly Plot[] {
  return editionOf(state).planets
}

export function cellAt(state: CosmosState, index: CellIndex): CosmosCell {
  return required(editionOf(state).cells[index], 'cell')
}

export function initialState(seats: number, chosen: CosmosOptions): CosmosState {
  const newPlayer = (player: Player): CosmosPlayer => ({
    ...player,
    turnsToMiss: 0,
    policy: null,
    loan: null,
    hasBorrowed: false,
  })
  return {
    ...blankState(seats, chosen, newPlayer),
    deeds: blankDeeds(CELL_COUNT),
    bankPlanets: [],
    decks: {},
  }
}
