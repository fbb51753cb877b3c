import type { z } from 'zod'
import { oneOf, record } from '../../engine/fields.js'
import { commonOptions } from '../../engine/common-options.js'
import {
  blankState,
  type CardId,
  type CellIndex,
  type Player,
  required,
  type Seat,
} from '../../engine/state.js'
import type { Choice, RuleContext } from '../../engine/rule-context.js'
import { auctionOption, type AuctionStep } from '../../mechanics/auction/auction.js'
import type { DeckState } from '../../mechanics/cards/decks.js'
import type { CardHolder } from '../../mechanics/cards/kept.js'
import type { DebtStep } from '../../mechanics/debt/debt.js'
import { blankDeeds, type Deed } from '../../mechanics/deeds/deeds.js'
import type { Purchase } from '../../mechanics/deeds/purchase.js'
import type { MissedTurnsPlayer } from '../../mechanics/missed-turns.js'
import type { BeforeRoll } from '../../mechanics/rolling.js'
import type { Landing } from '../../mechanics/track.js'
import { SPACEPORT } from './board.js'
import type { EmpireCell } from './cells.js'
import { editionFor, type EmpireEdition } from './edition.js'

export const options = record('EmpireOptions', 'How a game of Empire is set up.', {
  ...commonOptions(),
  innerCircle: oneOf(
    'EmpireInnerCircle',
    'Whether the move from Lem goes round and round the small circle, or on through the Spaceport to Homer.',
    ['loop', 'through'],
  ).default('through'),
  auction: auctionOption,
})

export type EmpireOptions = z.output<typeof options>

export interface EmpirePlayer extends Player, CardHolder, MissedTurnsPlayer {
  /** The opening launch passes Homer too, but is no lap. */
  launched: boolean
  mindSwapVisits: number
  acceleratedMoves: number
  inertioid: boolean
  /** How many more fines the Coin cancels. It means something only while the card is held. */
  coinUses: number
}

export interface EmpireState extends DeckState {
  readonly options: EmpireOptions
  players: EmpirePlayer[]
  deeds: Deed[]
}

/** The player picks the planet on which to come out of the sector that they are in. */
export interface LeaveSubspace {
  readonly step: 'leaveSubspace'
  readonly seat: Seat
}

/** The player picks which of the left neighbour's objects a card gives them. */
export interface Seize {
  readonly step: 'seize'
  readonly seat: Seat
  readonly card: CardId
}

export type EmpireStep =
  | BeforeRoll
  | Landing
  | Purchase
  | AuctionStep
  | DebtStep
  | LeaveSubspace
  | Seize
  | { readonly step: 'rollAgain'; readonly seat: Seat }
  | { readonly step: 'drawInZone'; readonly seat: Seat }
  | { readonly step: 'swapMinds'; readonly seat: Seat }
  | { readonly step: 'collapse'; readonly seat: Seat; readonly distance: number }

export type EmpireContext = RuleContext<EmpireState, EmpireStep>
export type EmpireChoice = Choice<EmpireState, EmpireStep>

export function editionOf(state: EmpireState): EmpireEdition {
  return editionFor(state.options)
}

export function cellAt(state: EmpireState, index: CellIndex): EmpireCell {
  return required(editionOf(state).cells[index], 'cell')
}

function newPlayer(player: Player): EmpirePlayer {
  return {
    ...player,
    position: SPACEPORT,
    cards: [],
    turnsToMiss: 0,
    launched: false,
    mindSwapVisits: 0,
    acceleratedMoves: 0,
    inertioid: false,
    coinUses: 0,
  }
}

export function initialState(seats: number, chosen: EmpireOptions): EmpireState {
  return {
    ...blankState(seats, chosen, newPlayer),
    deeds: blankDeeds(editionFor(chosen).cells.length),
    decks: {},
  }
}
