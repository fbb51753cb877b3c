import type { Seat } from '../../../rules/engine/state.js'
import { seatAt } from '../game.js'
import type { GameRecord } from '../store/game-record.js'
import type { SeatRecord } from '../store/seats.js'

/* A sealed bid closes its question, and taking it back opens the question again under the same clock. */

/** A seat's running clock, in the form that is kept while its answer can be taken back. */
export function clockToKeep(record: GameRecord, seat: Seat): SeatRecord['answeredClock'] {
  const deadline = record.deadlines.find((each) => each.seat === seat)
  if (!deadline) return null
  const { seconds, runsFrom, at } = deadline
  return {
    seconds,
    runsFrom: runsFrom.getTime(),
    at: at.getTime(),
    bankSeconds: seatAt(record, seat).bankSeconds,
  }
}

/** Gives a seat's reopened question the clock that was kept for it. */
export function withKeptClock(record: GameRecord, index: Seat): Partial<GameRecord> {
  const seat = seatAt(record, index)
  if (!seat.answeredClock) return {}
  const { seconds, runsFrom, at, bankSeconds } = seat.answeredClock
  const clock = { seconds, runsFrom: new Date(runsFrom), at: new Date(at), announced: true }
  return {
    deadlines: record.deadlines.map((each) => (each.seat === index ? { ...each, ...clock } : each)),
    seats: record.seats.with(index, { ...seat, bankSeconds, answeredClock: null }),
  }
}
