import { SeatObservation } from '../../../rules/bots/bot.js'
import { expertMove } from '../../../rules/bots/expert/expert-bot.js'
import { answerByOrders, forOrders, isBeforeRoll } from '../../../rules/bots/orders.js'
import { nextErrand } from '../../../rules/bots/queue.js'
import { standardMove, standInMove } from '../../../rules/bots/standard-bot.js'
import { type Action, IllegalAction } from '../../../rules/engine/action.js'
import { type Decision, safeDefault } from '../../../rules/engine/decision.js'
import type { Match } from '../../../rules/engine/match.js'
import type { MoveSource } from '../../../infra/database/database.js'
import type { Draft } from '../draft.js'
import { hasStandIn, isExpert, peopleInPlay, seatAt } from '../game.js'

/** How far a run may pass its bound to finish a question that several seats share. */
const MAX_EXTRA_MOVES = 20
/** An expert's move takes longer, so it counts as this many towards every bound. */
const EXPERT_MOVE_WEIGHT = 3

interface Answer {
  readonly decision: Decision
  readonly action: Action
  readonly source: MoveSource
}

/**
 * Makes the moves that need no person, up to `max` of them, and marks the draft as held if more are due. A run stops
 * only where a single decision is open, so that a held game keeps no person's question or deadline waiting.
 */
export function playAutomaticMoves(draft: Draft, max: number): void {
  for (;;) {
    if (isDeserted(draft)) draft.abandon('deserted')
    draft.consultFeatures()
    if (draft.automaticMoves >= max && awaitsOneBot(draft)) {
      draft.isHeld = true
      return
    }
    const { record } = draft
    const answer = nextAnswer(draft)
    if (!answer) return
    if (draft.automaticMoves >= max + (draft.openDecisions.length > 1 ? MAX_EXTRA_MOVES : 0)) {
      // Choosing the answer consumed queue entries and unattended turns. Undo that, since it is not played now.
      draft.record = record
      draft.isHeld = true
      return
    }
    play(draft, answer)
    draft.automaticMoves += isExpert(record, answer.decision.seat) ? EXPERT_MOVE_WEIGHT : 1
  }
}

/** A bot always answers, so its move need not be worked out to know that one is due. */
function awaitsOneBot({ openDecisions: [decision, ...others], record }: Draft): boolean {
  return !!decision && others.length === 0 && seatAt(record, decision.seat).user === null
}

/** Whether only stand-ins are left. A timed game is still played out for its ranking; any other is abandoned. */
function isDeserted(draft: Draft): boolean {
  if (draft.record.options.circles !== null) return false
  const people = peopleInPlay(draft)
  return people.length > 0 && people.every(hasStandIn)
}

function nextAnswer(draft: Draft): Answer | undefined {
  const { match } = draft
  if (!match) return undefined
  const { decisions } = match
  const waitingProposer = decisions.find(({ offer }) => offer)?.offer?.from
  for (const decision of decisions) {
    const answer = decision.seat === waitingProposer ? undefined : automaticAnswer(draft, match, decision)
    if (answer) return { decision, ...answer }
  }
  return undefined
}

function play(draft: Draft, { decision, action, source }: Answer): void {
  try {
    draft.play(decision, action, source)
  } catch (error) {
    // A refused action has changed nothing, and a bot's mistake should not stop the game.
    if (!(error instanceof IllegalAction)) throw error
    draft.play(decision, safeDefault(decision), source)
  }
}

function automaticAnswer(
  draft: Draft,
  match: Match,
  decision: Decision,
): Omit<Answer, 'decision'> | undefined {
  const seat = seatAt(draft.record, decision.seat)
  if (hasStandIn(seat))
    return { action: standInMove(match.title, new SeatObservation(match, decision)), source: 'BOT' }
  if (seat.keptQuestion === decision.askedAt) return undefined
  const action = runErrand(draft, match, decision) ?? followOrders(draft, match, decision)
  return action && { action, source: seat.user ? 'ORDERS' : 'BOT' }
}

function runErrand(draft: Draft, match: Match, decision: Decision): Action | undefined {
  const earlier = seatAt(draft.record, decision.seat).orders
  const { orders, action } = nextErrand(match.title.orders, earlier, new SeatObservation(match, decision))
  draft.updateSeat(decision.seat, {
    orders: action?.kind === 'mortgage' ? { ...orders, mortgagedInRound: match.state.round } : orders,
  })
  return action
}

function followOrders(draft: Draft, match: Match, decision: Decision): Action | undefined {
  const { index, orders, memory, unattendedTurns, countedRound } = seatAt(draft.record, decision.seat)
  const { title, state } = match
  const observation = new SeatObservation(match, forOrders(orders, decision, state.round))
  if (orders.stopBeforeRoll && isBeforeRoll(decision)) return undefined

  if (orders.preset === 'AUTOPILOT') {
    const isPerson = (seat: number): boolean => seatAt(draft.record, seat).user !== null
    const moveOf = isExpert(draft.record, index) ? expertMove : standardMove
    const move = moveOf(title, observation, memory, { round: state.round, isPerson })
    draft.updateSeat(index, { memory: move.memory })
    return move.action
  }

  // A turn counts as unattended once orders roll in it.
  const newTurn = isBeforeRoll(decision) && countedRound !== state.round
  if (newTurn && unattendedTurns >= orders.maxTurns) return undefined
  const action = answerByOrders(title.orders, orders, observation)
  if (newTurn && action?.kind === 'roll') {
    draft.updateSeat(index, { unattendedTurns: unattendedTurns + 1, countedRound: state.round })
  }
  return action
}
