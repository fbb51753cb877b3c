import type { User } from '../../operations/caller.js'
import { defineRefusal } from '../../operations/refusal.js'
import type { Seat } from '../../rules/engine/state.js'
import type { Draft } from './draft.js'
import { seatAt, seatOf } from './game.js'
import { newSeat } from './seating.js'

export const alreadySeated = defineRefusal('ILLEGAL_ACTION', 'ALREADY_SEATED', {
  en: 'You already have a seat in this game.',
  ru: 'У вас уже есть место в этой партии.',
})

/** Gives a seat of a running game to another person, with fresh orders. */
export function passSeat(draft: Draft, seat: Seat, taker: User, awayUntil: Date | null): void {
  const { record, title } = draft
  if (seatOf(record, taker) !== null) throw alreadySeated()
  const { salt, bankSeconds } = seatAt(record, seat)
  draft.updateSeat(seat, {
    ...newSeat(title, record, seat, taker),
    salt,
    bankSeconds,
    awayUntil,
    seenSeq: record.seq,
    handedOver: true,
  })
  // An open question is announced to the newcomer, and their orders leave it to them.
  const open = record.deadlines.find((each) => each.seat === seat)
  draft.update({
    deadlines: record.deadlines.map((each) => (each === open ? { ...each, announced: false } : each)),
  })
  draft.updateSeat(seat, { keptQuestion: open?.askedAt ?? null })
}
