import type { z } from 'zod'
import { flag, list, record, whole } from '../../engine/fields.js'
import { turnFields, type Viewer, viewTurn } from '../../engine/view.js'
import { auctionField, viewAuction } from '../../mechanics/auction/view.js'
import { stockField, viewStock } from '../../mechanics/buildings/ladder.js'
import { debtField, viewDebt } from '../../mechanics/debt/debt.js'
import { deedsField, viewDeeds } from '../../mechanics/deeds/deeds.js'
import { editionOf, type EmpirePlayer, type EmpireState } from './state.js'

const playerRecord = record('EmpirePlayer', 'What Empire adds to a seat.', {
  seat: whole('The seat.'),
  launched: flag('Whether the token has made its opening launch, after which Homer pays.'),
  turnsToMiss: whole('How many turns the player is still to miss.'),
  mindSwapVisits: whole('Visits to Mind Swap since the player’s last swap. The third brings one.'),
  acceleratedMoves: whole('How many more rolled moves Acceleration will double.'),
  inertioid: flag('Whether the player throws twice for each move, until their next lap.'),
  coinUses: whole('How many more fines the Unspendable Coin will cancel; 0 without it.'),
})

export const viewSchema = record('EmpireState', 'A game of Empire, as one viewer sees it.', {
  ...turnFields,
  players: list(playerRecord, 'By seat.'),
  deeds: deedsField,
  stock: stockField,
  auction: auctionField,
  debt: debtField,
})

export type EmpireView = z.output<typeof viewSchema>

function viewPlayer(player: EmpirePlayer): z.output<typeof playerRecord> {
  const { seat, launched, turnsToMiss, mindSwapVisits, acceleratedMoves, inertioid } = player
  const coinUses = player.cards.length > 0 ? player.coinUses : 0
  return { seat, launched, turnsToMiss, mindSwapVisits, acceleratedMoves, inertioid, coinUses }
}

export function view(state: EmpireState, viewer: Viewer): EmpireView {
  const { objects, ladder } = editionOf(state)
  return {
    ...viewTurn(state),
    players: state.players.map(viewPlayer),
    deeds: viewDeeds(state, objects),
    stock: viewStock(ladder, state),
    auction: viewAuction(state, viewer),
    debt: viewDebt(state),
  }
}
