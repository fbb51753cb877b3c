import { playerAt, type Seat } from '../../engine/state.js'
import type { Phrase } from '../../engine/text.js'
import { cardReturned } from '../../mechanics/cards/kept.js'
import { charge } from '../../mechanics/debt/debt.js'
import { BANK, pay } from '../../mechanics/money.js'
import { rollChoice, throwPair } from '../../mechanics/rolling.js'
import { advance, place } from '../../mechanics/track.js'
import { EXCHANGE } from './cells.js'
import { attemptFailed, heldAtExchange, leftExchange } from './events.js'
import { editionOf, type ManagerChoice, type ManagerState, type ManagerContext } from './state.js'
import { track } from './track.js'

export const ATTEMPTS = 3

export function sendToExchange(
  context: ManagerContext,
  seat: Seat,
  cause: 'broker' | 'card' | 'doubles',
): void {
  place(context, seat, EXCHANGE)
  context.emit(heldAtExchange, { seat, cause })
}

export function heldPrompt(attempts: number): Phrase {
  return () => ({
    ru: `Вы на Бирже. Чтобы уйти даром, выбросьте дубль: попытка ${attempts + 1} из ${ATTEMPTS}.`,
    en: `You are held at the Exchange. A double frees you: attempt ${attempts + 1} of ${ATTEMPTS}.`,
  })
}

/** Trying for a double, paying the fee, and handing in the card held longest. */
export function waysOut(state: ManagerState, seat: Seat, attempts: number): ManagerChoice[] {
  const { cash, cards } = playerAt(state, seat)
  const [card] = cards
  const fee = editionOf(state).exchangeFee
  const ways: ManagerChoice[] = [rollChoice((context) => tryForDouble(context, seat, attempts + 1))]
  if (cash >= fee) {
    ways.push({
      kind: 'payFee',
      cashDelta: -fee,
      flow: 'stays',
      label: (say) => ({ ru: `Заплатить ${say.money(fee)} и уйти`, en: `Pay ${say.money(fee)} to leave` }),
      perform(context) {
        pay(context, seat, BANK, fee, 'exchangeFee')
        context.emit(leftExchange, { seat, by: 'fee' })
      },
    })
  }
  if (card !== undefined) {
    ways.push({
      kind: 'useCard',
      card,
      flow: 'stays',
      label: () => ({ ru: 'Сдать карточку освобождения', en: 'Hand in a release card' }),
      perform(context) {
        context.emit(cardReturned, { seat, card })
        context.emit(leftExchange, { seat, by: 'card' })
      },
    })
  }
  return ways
}

function tryForDouble(context: ManagerContext, seat: Seat, attempts: number): void {
  const { total, double } = throwPair(context, seat)
  if (double) return leaveAndMove(context, seat, total, 'double')

  context.emit(attemptFailed, { seat, attempts })
  if (attempts < ATTEMPTS) return
  charge(context, seat, { to: BANK, amount: editionOf(context.state).exchangeFee, reason: 'exchangeFee' })
  context.next({ step: 'leaveExchange', seat, distance: total })
}

export function leaveAndMove(
  context: ManagerContext,
  seat: Seat,
  distance: number,
  by: 'double' | 'fee',
): void {
  context.emit(leftExchange, { seat, by })
  advance(context, track, seat, distance)
}
