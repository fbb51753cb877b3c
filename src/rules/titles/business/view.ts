import type { z } from 'zod'
import { flag, list, money, record, whole } from '../../engine/fields.js'
import { turnFields, type Viewer, viewTurn } from '../../engine/view.js'
import { auctionField, viewAuction } from '../../mechanics/auction/view.js'
import { stockField, viewStock } from '../../mechanics/buildings/ladder.js'
import { debtField, viewDebt } from '../../mechanics/debt/debt.js'
import { deedsField, viewDeeds } from '../../mechanics/deeds/deeds.js'
import { dollarsOf } from './dollars.js'
import { measureField } from './measure.js'
import { allPlots, type BusinessState, editionOf } from './state.js'

const playerRecord = record('BusinessPlayer', 'What Business adds to a seat.', {
  seat: whole('The seat.'),
  dollars: money('The dollars that the player holds. The cash of the seat is its roubles.'),
  insured: flag('Whether a policy covers their next loss from a Chance card.'),
  measures: list(measureField, 'The reliefs and the ban in force until they complete a lap.'),
})

export const viewSchema = record('BusinessState', 'A game of Business, as one viewer sees it.', {
  ...turnFields,
  players: list(playerRecord, 'By seat.'),
  passedInsurer: flag('Whether the active player has passed the Insurance Company uninsured in this turn.'),
  deeds: deedsField,
  stock: stockField,
  auction: auctionField,
  debt: debtField,
})

export type BusinessView = z.output<typeof viewSchema>

export function view(state: BusinessState, viewer: Viewer): BusinessView {
  return {
    ...viewTurn(state),
    players: state.players.map(({ seat, insured, measures }) => ({
      seat,
      dollars: dollarsOf(state, seat),
      insured,
      measures: [...measures],
    })),
    passedInsurer: state.turn.passedInsurer ?? false,
    deeds: viewDeeds(state, allPlots(state)),
    stock: viewStock(editionOf(state).ladder, state),
    auction: viewAuction(state, viewer),
    debt: viewDebt(state),
  }
}
