import { eliminated } from '../../engine/core-events.js'
import { required, type Money, playerAt, type Seat } from '../../engine/state.js'
import { turnUp } from '../../mechanics/cards/discards.js'
import { BANK, pay } from '../../mechanics/money.js'
import { place } from '../../mechanics/track.js'
import { INNER_START } from './data/board.js'
import { returnDeputies } from './deputies.js'
import { professionTaken, sheetCleared, startedAgain } from './events/career.js'
import { loseAssets } from './sales.js'
import { editionOf, type RatRaceContext } from './state.js'

function settleBankruptcy(context: RatRaceContext, seat: Seat): void {
  const { cash, assets, deputies } = playerAt(context.state, seat)
  pay(context, seat, BANK, cash, 'forfeit')
  loseAssets(context, seat, assets)
  returnDeputies(context, seat, deputies)
}

function clearSheet(context: RatRaceContext, seat: Seat): void {
  const card = playerAt(context.state, seat).profession
  if (card !== null) context.emit(sheetCleared, { seat, card })
}

/** The new profession is drawn before the old one is returned, so that the two differ. */
export function beginLife(context: RatRaceContext, seat: Seat): void {
  const edition = editionOf(context.state)
  const pile = edition[required(playerAt(context.state, seat).sex, 'sex')]
  const { id, amount } = required(turnUp(context, seat, pile), 'profession')
  clearSheet(context, seat)
  context.emit(professionTaken, { seat, card: id })
  pay(context, BANK, seat, Math.max(0, amount) + edition.extraStartingCash, 'setup')
}

export function startAgain(context: RatRaceContext, seat: Seat, sum: Money): void {
  context.emit(startedAgain, { seat, sum })
  settleBankruptcy(context, seat)
  beginLife(context, seat)
  place(context, seat, INNER_START)
}

export function leaveGame(context: RatRaceContext, seat: Seat): void {
  settleBankruptcy(context, seat)
  clearSheet(context, seat)
  context.emit(eliminated, { seat })
}
