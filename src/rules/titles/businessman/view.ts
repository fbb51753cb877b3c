import type { z } from 'zod'
import { key, list, money, record, whole } from '../../engine/fields.js'
import { maySee, turnFields, type Viewer, viewTurn } from '../../engine/view.js'
import { stockField, viewStock } from '../../mechanics/buildings/ladder.js'
import { debtField, viewDebt } from '../../mechanics/debt/debt.js'
import { deedsField, viewDeeds } from '../../mechanics/deeds/deeds.js'
import { byColour, colourField, COLOURS } from './market/colours.js'
import { forecastRecord, forecasts } from './market/forecasts.js'
import { inBank, priceOf } from './market/shares.js'
import { playFields } from './roulette/events.js'
import { sectorRecord } from './roulette/wheel.js'
import { type BusinessmanState, editionOf, wheelOf } from './state.js'

const sharesRecord = record('BusinessmanShares', 'A number of shares of each colour.', {
  yellow: whole('Yellow shares.'),
  red: whole('Red shares.'),
  turquoise: whole('Turquoise shares.'),
  white: whole('White shares.'),
})

const playerRecord = record('BusinessmanPlayer', 'What Businessman adds to a seat.', {
  seat: whole('The seat.'),
  shares: sharesRecord.describe('The shares that the player holds.'),
  hand: list(
    key('A card.'),
    'Their exchange cards; null while they are a secret from the viewer.',
  ).nullable(),
  handSize: whole('How many exchange cards they hold.'),
  lastPurchase: money('The price of the last holding that they bought from the bank; 0 if none.'),
  turnsToMiss: whole('How many more turns they spend in the clinic.'),
})

const quoteRecord = record('BusinessmanQuote', 'The market in one colour of shares.', {
  colour: colourField,
  points: whole('The price in points, from 1 to 25.'),
  price: money('The price of one share.'),
  inBank: whole('How many shares the bank has left.'),
})

const playRecord = record('BusinessmanRoulettePlay', 'A play of roulette in progress.', playFields)

export const viewSchema = record('BusinessmanState', 'A game of Businessman, as one viewer sees it.', {
  ...turnFields,
  players: list(playerRecord, 'By seat.'),
  deeds: deedsField,
  stock: stockField,
  debt: debtField,
  market: list(quoteRecord, 'In colour order.'),
  boughtInVisit: sharesRecord
    .nullable()
    .describe('What the active player has bought in this visit to the exchange; null outside a visit.'),
  forecasts: list(
    forecastRecord,
    'For the cards in the viewer’s hand, while they are at the exchange; otherwise empty.',
  ),
  wheel: list(sectorRecord, 'The roulette wheel, clockwise from sector 0.'),
  roulette: playRecord.nullable().describe('The active player’s play of roulette, if one is in progress.'),
})

export type BusinessmanView = z.output<typeof viewSchema>

export function view(state: BusinessmanState, viewer: Viewer): BusinessmanView {
  const { holdings, ladder } = editionOf(state)
  const visit = state.result ? null : state.turn.visit
  const play = state.result ? null : state.turn.roulette
  return {
    ...viewTurn(state),
    players: state.players.map(({ seat, shares, hand, lastPurchase, turnsToMiss }) => ({
      seat,
      shares: byColour((colour) => shares[colour]),
      hand: maySee(viewer, seat) ? [...hand] : null,
      handSize: hand.length,
      lastPurchase,
      turnsToMiss,
    })),
    deeds: viewDeeds(state, holdings),
    stock: viewStock(ladder, state),
    debt: viewDebt(state),
    market: COLOURS.map((colour) => ({
      colour,
      points: state.prices[colour],
      price: priceOf(state, colour),
      inBank: inBank(state, colour),
    })),
    boughtInVisit: visit ? byColour((colour) => visit.bought[colour]) : null,
    forecasts: visit && viewer.seat === state.turn.seat ? forecasts(state, viewer.seat) : [],
    wheel: wheelOf(state.options).map(({ amount, mark }) => ({ amount, mark })),
    roulette: play ? { sector: play.sector, spinsLeft: play.spinsLeft } : null,
  }
}
