import type { z } from 'zod'
import { flag, list, record, whole } from '../../engine/fields.js'
import { turnFields, type Viewer, viewTurn } from '../../engine/view.js'
import { auctionField, viewAuction } from '../../mechanics/auction/view.js'
import { stockField, viewStock } from '../../mechanics/buildings/ladder.js'
import { debtField, viewDebt } from '../../mechanics/debt/debt.js'
import { deedsField, viewDeeds } from '../../mechanics/deeds/deeds.js'
import { allPlots, editionOf, type ManagerState } from './state.js'

const playerRecord = record('ManagerPlayer', 'What Manager adds to a seat.', {
  seat: whole('The seat.'),
  held: flag('Whether the player is held at the Exchange.'),
  attempts: whole('How many attempts to leave it have failed.'),
  releaseCards: whole('How many release cards the player keeps.'),
})

export const viewSchema = record('ManagerState', 'A game of Manager, as one viewer sees it.', {
  ...turnFields,
  players: list(playerRecord, 'By seat.'),
  deeds: deedsField,
  stock: stockField,
  auction: auctionField,
  debt: debtField,
})

export type ManagerView = z.output<typeof viewSchema>

export function view(state: ManagerState, viewer: Viewer): ManagerView {
  return {
    ...viewTurn(state),
    players: state.players.map(({ seat, held, cards }) => ({
      seat,
      held: held !== null,
      attempts: held?.attempts ?? 0,
      releaseCards: cards.length,
    })),
    deeds: viewDeeds(state, allPlots(state)),
    stock: viewStock(editionOf(state).ladder, state),
    auction: viewAuction(state, viewer),
    debt: viewDebt(state),
  }
}
