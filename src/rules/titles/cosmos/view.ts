import type { z } from 'zod'
import { flag, list, money, record, whole } from '../../engine/fields.js'
import { turnFields, type Viewer, viewTurn } from '../../engine/view.js'
import { auctionField, viewAuction } from '../../mechanics/auction/view.js'
import { debtField, viewDebt } from '../../mechanics/debt/debt.js'
import { deedsField, viewDeeds } from '../../mechanics/deeds/deeds.js'
import { loanOf } from './bankruptcy.js'
import { hoardOf } from './hazards.js'
import { allPlanets, type CosmosState, editionOf, policyField } from './state.js'

const sectorRecord = record('CosmosSector', 'A sector of the Casino’s wheel.', {
  amount: money('What it wins, or loses if negative.'),
  starred: flag('Whether it allows a second roll.'),
})

const loanRecord = record('CosmosLoan', 'A loan that is not yet repaid.', {
  owed: money('What must be repaid.'),
  lapsLeft: whole('How many more laps the player completes before it falls due.'),
})

const playerRecord = record('CosmosPlayer', 'What Cosmos 2000 adds to a seat.', {
  seat: whole('The seat.'),
  policy: policyField.nullable().describe('The insurance in force, if any.'),
  turnsToMiss: whole('How many turns the player is to miss.'),
  loan: loanRecord.nullable().describe('The outstanding loan, if any.'),
  hasBorrowed: flag('Whether the player has had their one loan.'),
})

export const viewSchema = record('CosmosState', 'A game of Cosmos 2000, as one viewer sees it.', {
  ...turnFields,
  players: list(playerRecord, 'By seat.'),
  deeds: deedsField,
  bankPlanets: list(
    whole('A cell.'),
    'The planets with a B token, in board order. Their deeds have no owner.',
  ),
  hoard: money('The Amazons’ gold.'),
  casino: list(
    sectorRecord,
    'The wheel, from sector 1. A first roll is read on its first half, and a second on the rest.',
  ),
  auction: auctionField,
  debt: debtField,
})

export type CosmosView = z.output<typeof viewSchema>

export function view(state: CosmosState, viewer: Viewer): CosmosView {
  return {
    ...viewTurn(state),
    players: state.players.map(({ seat, policy, turnsToMiss, laps, hasBorrowed }) => {
      const loan = loanOf(state, seat)
      return {
        seat,
        policy,
        turnsToMiss,
        loan: loan && { owed: loan.owed, lapsLeft: loan.dueLap - laps },
        hasBorrowed,
      }
    }),
    deeds: viewDeeds(state, allPlanets(state)),
    bankPlanets: state.bankPlanets.toSorted((a, b) => a - b),
    hoard: hoardOf(state),
    casino: editionOf(state).wheel.map(({ amount, starred = false }) => ({ amount, starred })),
    auction: viewAuction(state, viewer),
    debt: viewDebt(state),
  }
}
