import type { z } from 'zod'
import { flag, record } from '../../engine/fields.js'
import { commonOptions } from '../../engine/common-options.js'
import { blankState, type Player, type Seat, type Turn } from '../../engine/state.js'
import type { QuestionStep, Choice, RuleContext } from '../../engine/rule-context.js'
import { auctionOption, type AuctionStep } from '../../mechanics/auction/auction.js'
import type { DeckState } from '../../mechanics/cards/decks.js'
import type { DebtStep } from '../../mechanics/debt/debt.js'
import { blankDeeds, type Deed } from '../../mechanics/deeds/deeds.js'
import type { Purchase } from '../../mechanics/deeds/purchase.js'
import type { BeforeRoll } from '../../mechanics/rolling.js'
import type { Landing } from '../../mechanics/track.js'
import { type BusinessPlot, CELL_COUNT } from './board.js'
import { type BusinessEdition, editionFor } from './edition.js'
import type { Measure } from './measure.js'

export const options = record('BusinessOptions', 'How a game of Business is set up.', {
  ...commonOptions(),
  lapBonus: flag('Whether the bank pays for each lap: 15,000, or the figure `startPayment`.').default(false),
  auction: auctionOption,
})

export type BusinessOptions = z.output<typeof options>

export interface BusinessPlayer extends Player {
  insured: boolean
  measures: Measure[]
}

export interface BusinessState extends DeckState {
  readonly options: BusinessOptions
  players: BusinessPlayer[]
  deeds: Deed[]
  turn: Turn & { passedInsurer?: boolean }
}

export type BusinessStep =
  | BeforeRoll
  | Landing
  | Purchase
  | AuctionStep
  | DebtStep
  | { readonly step: 'drawLottery'; readonly seat: Seat }
  | { readonly step: 'currencyExchange'; readonly seat: Seat }
  | { readonly step: 'issuePolicy'; readonly seat: Seat }
  | { readonly step: 'insuranceOffer'; readonly seat: Seat }

export type BusinessContext = RuleContext<BusinessState, BusinessStep>
export type BusinessChoice = Choice<BusinessState, BusinessStep>
export type BusinessQuestionStep = QuestionStep<BusinessState, BusinessStep, { readonly seat: Seat }>

export function editionOf(state: BusinessState): BusinessEdition {
  return editionFor(state.options)
}

export function allPlots(state: BusinessState): readonly BusinessPlot[] {
  return editionOf(state).plots
}

export function initialState(seats: number, chosen: BusinessOptions): BusinessState {
  return {
    ...blankState(seats, chosen, (player): BusinessPlayer => ({ ...player, insured: false, measures: [] })),
    deeds: blankDeeds(CELL_COUNT),
    decks: {},
  }
}
