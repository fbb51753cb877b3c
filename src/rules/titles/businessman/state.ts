import type { z } from 'zod'
import { oneOf, record } from '../../engine/fields.js'
import { commonOptions } from '../../engine/common-options.js'
import {
  blankState,
  type CardId,
  type CoreState,
  type Money,
  type Player,
  type Seat,
  type Turn,
} from '../../engine/state.js'
import type { Ask, Choice, Handlers, RuleContext } from '../../engine/rule-context.js'
import type { DeckState } from '../../mechanics/cards/decks.js'
import type { DebtStep } from '../../mechanics/debt/debt.js'
import { blankDeeds, type Deed } from '../../mechanics/deeds/deeds.js'
import type { Purchase } from '../../mechanics/deeds/purchase.js'
import type { MissedTurnsPlayer } from '../../mechanics/missed-turns.js'
import type { BeforeRoll } from '../../mechanics/rolling.js'
import type { Landing } from '../../mechanics/track.js'
import { type BusinessmanEdition, editionFor } from './edition.js'
import { type ByColour, byColour } from './market/colours.js'
import type { Sector } from './roulette/wheel.js'

const OPENING_POINTS = 10

export const options = record('BusinessmanOptions', 'How a game of Businessman is set up.', {
  ...commonOptions(),
  shareLimit: oneOf(
    'BusinessmanShareLimit',
    'What the limit of four shares of a colour counts: those held after a purchase, or those bought in one visit.',
    ['holding', 'visit'],
  ).default('holding'),
  customsShares: oneOf(
    'BusinessmanCustomsShares',
    'Whether the shares that Customs takes are given up unpaid, or sold at the current price.',
    ['surrendered', 'sold'],
  ).default('surrendered'),
  bankArrow: oneOf(
    'BusinessmanBankArrow',
    'Whether the sum on the roulette’s To the Bank arrow is won or paid.',
    ['win', 'pay'],
  ).default('win'),
})

export type BusinessmanOptions = z.output<typeof options>

export interface BusinessmanPlayer extends Player, MissedTurnsPlayer {
  shares: ByColour
  /** Exchange cards, which are secret. */
  hand: CardId[]
  /** The amount on which the turnover tax is calculated. */
  lastPurchase: Money
}

export interface BusinessmanState extends DeckState {
  readonly options: BusinessmanOptions
  players: BusinessmanPlayer[]
  deeds: Deed[]
  /** Share prices, in points. */
  prices: ByColour
  turn: Turn & {
    visit?: { bought: ByColour } | null
    roulette?: { sector: number; spinsLeft: number } | null
  }
}

interface SeatStep<Name extends string> {
  readonly step: Name
  readonly seat: Seat
}

export type VisitStep = SeatStep<'broker'> | SeatStep<'visitExchange'> | SeatStep<'atExchange'>

export type ColourStep =
  | (SeatStep<'freeShares'> & { readonly count: number })
  | (SeatStep<'forcedShares'> & { readonly count: number })
  | (SeatStep<'priceRise'> & { readonly points: number })

export type RouletteStep =
  | SeatStep<'hotel'>
  | (SeatStep<'roulette'> & { readonly spins: number })
  | SeatStep<'spin'>
  | SeatStep<'afterSpin'>

export type CrossingStep = SeatStep<'crossing'> | SeatStep<'crossroads'>

export type BusinessmanStep =
  BeforeRoll | Landing | Purchase | DebtStep | VisitStep | ColourStep | RouletteStep | CrossingStep

export type BusinessmanContext = RuleContext<BusinessmanState, BusinessmanStep>
export type BusinessmanChoice = Choice<BusinessmanState, BusinessmanStep>
export type BusinessmanAsk = Ask<BusinessmanState, BusinessmanStep>
export type HandlersOf<Own extends BusinessmanStep> = Handlers<BusinessmanState, BusinessmanStep, Own>

export function editionOf(state: CoreState): BusinessmanEdition {
  return editionFor(state.options)
}

export function wheelOf(chosen: BusinessmanOptions): readonly Sector[] {
  return editionFor(chosen).wheels[chosen.bankArrow]
}

export function initialState(seats: number, chosen: BusinessmanOptions): BusinessmanState {
  const newPlayer = (player: Player): BusinessmanPlayer => ({
    ...player,
    shares: byColour(() => 0),
    hand: [],
    lastPurchase: 0,
    turnsToMiss: 0,
  })
  return {
    ...blankState(seats, chosen, newPlayer),
    deeds: blankDeeds(editionFor(chosen).cells.length),
    decks: {},
    prices: byColour(() => OPENING_POINTS),
  }
}
