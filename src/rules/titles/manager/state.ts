import type { z } from 'zod'
import { oneOf, record } from '../../engine/fields.js'
import { commonOptions } from '../../engine/common-options.js'
import { blankState, type Player, type Seat } from '../../engine/state.js'
import type { Choice, RuleContext } from '../../engine/rule-context.js'
import { auctionOption, type AuctionStep } from '../../mechanics/auction/auction.js'
import type { DeckState } from '../../mechanics/cards/decks.js'
import type { CardHolder } from '../../mechanics/cards/kept.js'
import type { DebtStep } from '../../mechanics/debt/debt.js'
import { blankDeeds, type Deed, type Plot } from '../../mechanics/deeds/deeds.js'
import type { Purchase } from '../../mechanics/deeds/purchase.js'
import type { BeforeRoll } from '../../mechanics/rolling.js'
import type { Landing } from '../../mechanics/track.js'
import { editionFor, type ManagerEdition } from './edition.js'

export const options = record('ManagerOptions', 'How a game of Manager is set up.', {
  ...commonOptions(),
  edition: oneOf('ManagerEdition', 'Which board and decks are used. Odessa starts with ten times the cash.', [
    'leningrad',
    'odessa',
  ]).default('leningrad'),
  auction: auctionOption,
})

export type ManagerOptions = z.output<typeof options>

export interface ManagerPlayer extends Player, CardHolder {
  /** Set while the player is held at the Exchange. */
  held: { attempts: number } | null
}

export interface ManagerState extends DeckState {
  readonly options: ManagerOptions
  players: ManagerPlayer[]
  deeds: Deed[]
}

export type ManagerStep =
  | BeforeRoll
  | Landing
  | Purchase
  | AuctionStep
  | DebtStep
  | { readonly step: 'rollAgain'; readonly seat: Seat }
  | { readonly step: 'leaveExchange'; readonly seat: Seat; readonly distance: number }

export type ManagerContext = RuleContext<ManagerState, ManagerStep>
export type ManagerChoice = Choice<ManagerState, ManagerStep>

export function editionOf(state: ManagerState): ManagerEdition {
  return editionFor(state.options)
}

export function allPlots(state: ManagerState): readonly Plot[] {
  return editionOf(state).plots
}

export function initialState(seats: number, chosen: ManagerOptions): ManagerState {
  return {
    ...blankState(seats, chosen, (player): ManagerPlayer => ({ ...player, cards: [], held: null })),
    deeds: blankDeeds(editionFor(chosen).cells.length),
    decks: {},
  }
}
