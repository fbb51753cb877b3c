import type { Action } from '../engine/action.js'
import { Match } from '../engine/match.js'
import { listed } from '../engine/observation.js'
import { copyOf } from '../engine/position.js'
import { isPlaying, required, type Seat } from '../engine/state.js'
import { SeatObservation } from './bot.js'
import { type Errand, isBeforeRoll, type Lapse, type Orders } from './orders.js'
import { attemptErrand } from './queue.js'

/**
 * For each errand, how it would lapse if its seat were about to roll as things stand, or null if it would apply. The
 * errands are played in order on copies of the game. An offer may be accepted or refused, so both are followed, and
 * a later errand counts as lapsing only if it does so either way.
 */
export function forecastQueue(match: Match, seat: Seat, orders: Orders): (Lapse | null)[] {
  if (orders.queue.length === 0) return []
  if (match.over || !isPlaying(match.state, seat)) return orders.queue.map(() => null)
  // The rules allow three offers in a turn, so there are at most eight of these.
  let futures = [beforeNextRoll(match, seat)]
  return orders.queue.map((errand) => {
    const tries = futures.map((future) => ({ future, outcome: attempt(future, seat, orders, errand) }))
    futures = tries.flatMap(({ future, outcome }) =>
      'kind' in outcome ? after(future, seat, outcome) : future,
    )
    const lapses = tries.flatMap(({ outcome }) => ('kind' in outcome ? [] : outcome))
    return lapses.length === tries.length ? required(lapses[0], 'lapse') : null
  })
}

/** A copy of the game in which the seat is about to roll, and has no offer open. */
function beforeNextRoll(match: Match, seat: Seat): Match {
  const current = match.questions.find((question) => question.seat === seat && isBeforeRoll(question))
  if (current) {
    const copy = match.fork()
    if (listed(current, 'withdraw')) copy.play(seat, { kind: 'withdraw' })
    return copy
  }
  const state = { ...copyOf(match.state), turn: { seat } }
  const agenda = { steps: [{ step: 'turn', seat }], open: [], actions: state.players.map(() => 0), chain: 0 }
  return new Match(match.title, { seq: match.position.seq, state, agenda }, match.dice)
}

function attempt(future: Match, seat: Seat, orders: Orders, errand: Errand): Action | Lapse {
  const question = future.questions.find((each) => each.seat === seat)
  // Rat Race skips this question for a player who is about to move up. Only offers can be queued there.
  if (!question) return { errand, reason: 'cannotOffer' }
  return attemptErrand(future.title.orders, orders, errand, new SeatObservation(future, question))
}

function after(future: Match, seat: Seat, action: Action): Match[] {
  future.play(seat, action)
  const { offer } = action
  if (!offer) return [future]
  return ['accept', 'refuse'].map((kind) => {
    const answered = future.fork()
    answered.play(offer.to, { kind })
    return answered
  })
}
