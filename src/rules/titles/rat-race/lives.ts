import { eliminated } from '../../engine/core-events.js'
import { required, type Money, playerAt, type Seat } from '../../engine/state.js'
import { turnUp } from '../../mechanics/cards/discards.js'
import { BANK, pay } from '../../mechanics/money.js'
import { place } from '../../mechanics/track.js'
import { INNER_START } from './data/board.js'
import { professions } from './data/professions.js'
import { returnDeputies } from './deputies.js'
import { professionTaken, sheetCleared, startedAgain } from './events/career.js'
import { loseAssets } from './sales.js'
import type { RatRaceTable } from './state.js'

function windUp(table: RatRaceTable, seat: Seat): void {
  const { cash, assets, deputies } = playerAt(table.state, seat)
  pay(table, seat, BANK, cash, 'forfeit')
  loseAssets(table, seat, assets)
  returnDeputies(table, seat, deputies)
}

function clearSheet(table: RatRaceTable, seat: Seat): void {
  const card = playerAt(table.state, seat).profession
  if (card !== null) table.emit(sheetCleared, { seat, card })
}

/** The new profession is drawn before the old one is returned, so that the two differ. */
export function beginLife(table: RatRaceTable, seat: Seat): void {
  const pile = professions[required(playerAt(table.state, seat).sex, 'sex')]
  const { id, amount } = required(turnUp(table, seat, pile), 'profession')
  clearSheet(table, seat)
  table.emit(professionTaken, { seat, card: id })
  pay(table, BANK, seat, amount, 'setup')
}

export function startAgain(table: RatRaceTable, seat: Seat, sum: Money): void {
  table.emit(startedAgain, { seat, sum })
  windUp(table, seat)
  beginLife(table, seat)
  place(table, seat, INNER_START)
}

export function leaveGame(table: RatRaceTable, seat: Seat): void {
  windUp(table, seat)
  clearSheet(table, seat)
  table.emit(eliminated, { seat })
}
