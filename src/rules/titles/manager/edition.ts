import type { Deck } from '../../engine/components.js'
import type { Money } from '../../engine/state.js'
import { layOut, ringPlaces } from '../../mechanics/board.js'
import { type InDeck, makeDeck } from '../../mechanics/cards/decks.js'
import type { Plot } from '../../mechanics/deeds/deeds.js'
import { type ManagerCell, notice, type PrintedCell, surprise } from './cells.js'
import type { ManagerFace } from './faces.js'

export interface Sums {
  readonly startingCash: Money
  readonly salary: Money
  readonly exchangeFee: Money
}

export interface Edition extends Sums {
  readonly cells: readonly ManagerCell[]
  readonly plots: readonly Plot[]
  readonly surprise: Deck<InDeck<ManagerFace>>
  readonly notice: Deck<InDeck<ManagerFace>>
}

/** A card, with how many copies each deck holds. */
export type CardRow = readonly [face: ManagerFace, surprise: number, notice: number]

export function makeEdition(sums: Sums, board: readonly PrintedCell[], cards: readonly CardRow[]): Edition {
  const cells = layOut(board, ringPlaces(11, 11))
  return {
    ...sums,
    cells,
    plots: cells.filter((cell) => cell.kind === 'plot'),
    surprise: makeDeck(
      'surprise',
      surprise.name,
      cards.map(([face, count]) => [face, count] as const),
    ),
    notice: makeDeck(
      'notice',
      notice.name,
      cards.map(([face, , count]) => [face, count] as const),
    ),
  }
}
