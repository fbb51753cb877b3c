import { DAY, HOUR, latest, secondsAfter, secondsBetween } from '../../../infra/clock.js'
import type { Decision } from '../../../rules/engine/decision.js'
import { required, type Seat } from '../../../rules/engine/state.js'
import { deadlineOf } from '../game.js'
import type { Deadline, GameRecord } from '../store/game-record.js'
import type { SeatRecord } from '../store/seats.js'
import { fullTime, stopsForVacations } from './terms.js'

const MAX_OFFER_SECONDS = DAY
/** With an empty bank, a new question still gets an increment's worth of time, up to this and to a full bank. */
const MAX_GRACE_SECONDS = HOUR

type Timed = Pick<Decision, 'seat' | 'openedAt' | 'askedAt' | 'offer'>

/** The seconds left on a clock. They do not change while it is stopped. */
export function secondsLeft({ at, runsFrom }: Deadline, now: Date): number {
  return Math.max(0, secondsBetween(latest(now, runsFrom), at))
}

/** When a stopped clock will run again at the latest; undefined if it runs. */
export function stoppedUntil(deadline: Deadline | undefined, now: Date): Date | undefined {
  return deadline && deadline.runsFrom > now ? deadline.runsFrom : undefined
}

/** A seat's bank as it stands now; null on a clock that has none. */
export function bankOf(
  { deadlines }: GameRecord,
  { index, bankSeconds }: SeatRecord,
  now: Date,
): number | null {
  const running = deadlines.find(({ seat, forOffer }) => seat === index && !forOffer)
  if (bankSeconds === null || !running) return bankSeconds
  const grace = running.seconds - bankSeconds
  return Math.max(0, secondsLeft(running, now) - grace)
}

/**
 * The clocks after a move: those of closed questions stop, each turn that ended earns its increment, and new
 * questions get theirs.
 */
export function afterMove(
  record: GameRecord,
  open: readonly Timed[],
  turnsEnded: readonly Seat[],
  now: Date,
): Pick<GameRecord, 'seats' | 'deadlines'> {
  const { bank } = record.clock
  const kept = open.map((decision) => keptDeadline(record, decision))
  const seats = record.seats.map((seat) => {
    if (!bank) return seat
    const stillRunning = kept.some((deadline) => deadline?.seat === seat.index)
    const left = (stillRunning ? seat.bankSeconds : bankOf(record, seat, now)) ?? 0
    const earned = turnsEnded.filter((each) => each === seat.index).length * bank.incrementSeconds
    const bankSeconds = Math.min(bank.capSeconds, left + earned)
    return bankSeconds === seat.bankSeconds ? seat : { ...seat, bankSeconds }
  })
  const deadlines = open.map(({ seat, askedAt, offer }, each): Deadline => {
    const forOffer = offer !== undefined
    const seconds = secondsAllowed(record, required(seats[seat], 'seat'), forOffer)
    return (
      kept[each] ?? {
        seat,
        askedAt,
        forOffer,
        seconds,
        runsFrom: now,
        at: secondsAfter(now, seconds),
        announced: false,
      }
    )
  })
  return { seats, deadlines }
}

/** A question's earlier deadline. A proposer whose offer was answered is told again that their clock runs. */
function keptDeadline(record: GameRecord, decision: Timed): Deadline | undefined {
  const deadline = deadlineOf(record, decision)
  const waited = record.deadlines.some(({ forOffer, announced }) => forOffer && announced)
  const movedNow = decision.openedAt > record.seq
  return deadline && !deadline.forOffer && waited && !movedNow ? { ...deadline, announced: false } : deadline
}

function secondsAllowed({ clock }: GameRecord, { bankSeconds }: SeatRecord, forOffer: boolean): number {
  if (forOffer) return Math.min(MAX_OFFER_SECONDS, fullTime(clock))
  if (!clock.bank) return clock.decisionSeconds
  return Math.max(bankSeconds ?? 0, Math.min(MAX_GRACE_SECONDS, clock.bank.incrementSeconds, fullTime(clock)))
}

/**
 * Stops each clock for as long as a pause, its player's vacation or its player's open offer lasts. All three
 * have a known end, so the deadline is simply put off, and nothing has to wake up to restart it. The clocks of a
 * game whose automatic moves are held back stop in the same way, until its next change.
 */
export function withStops(record: GameRecord, now: Date, heldUntil?: Date): Deadline[] {
  const { clock, seats, pausedUntil } = record
  const stopped = (deadline: Deadline, ...ends: (Date | null | undefined)[]): Deadline => {
    const runsFrom = latest(now, pausedUntil, heldUntil, ...ends)
    if (runsFrom.getTime() === latest(now, deadline.runsFrom).getTime()) return deadline
    return { ...deadline, runsFrom, at: secondsAfter(runsFrom, secondsLeft(deadline, now)) }
  }
  // An offer costs its recipient nothing, so their vacation does not keep its proposer waiting.
  const [offer] = record.deadlines.filter(({ forOffer }) => forOffer).map((deadline) => stopped(deadline))
  return record.deadlines.map((deadline) => {
    if (deadline.seat === offer?.seat) return offer
    return stopped(deadline, offer?.at, stopsForVacations(clock) ? seats[deadline.seat]?.awayUntil : null)
  })
}
