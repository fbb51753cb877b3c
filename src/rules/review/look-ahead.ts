import { SeatObservation } from '../bots/bot.js'
import { expertMove } from '../bots/expert/expert-bot.js'
import { knownPosition, sampleMatch } from '../bots/known-position.js'
import { isBeforeRoll } from '../bots/orders.js'
import { BLANK_MEMORY } from '../bots/standard-bot.js'
import type { Action } from '../engine/action.js'
import { lotDrawn, rolled } from '../engine/core-events.js'
import type { Question } from '../engine/decision.js'
import type { GameEvent } from '../engine/event.js'
import type { ExpertMemory } from '../engine/expert.js'
import { Match } from '../engine/match.js'
import { copyOf } from '../engine/position.js'
import type { Seat } from '../engine/state.js'
import { chancesIn } from './chances.js'

const MAX_MOVES_AHEAD = 40
/** How often the rest of a turn is played out, if chance has a say in it. */
const TRIALS = 6
const DRAWS = new Set([rolled.type, lotDrawn.type, 'cardDrawn', 'cardTurnedUp', 'exchangeCardDealt'])

export function drawsOnChance(events: readonly GameEvent[]): boolean {
  return events.some(({ type }) => DRAWS.has(type))
}

/** The expert at any seat, proposing no trades. */
export function quietExpert(): (match: Match, question: Question) => Action {
  const memories = new Map<Seat, ExpertMemory>()
  return (match, question) => {
    const { round } = match.state
    const turn = { round, mortgaged: [], built: [], hasTraded: true }
    const earlier = memories.get(question.seat) ?? { ...BLANK_MEMORY, turn }
    const observation = new SeatObservation(match, question)
    const { action, memory } = expertMove(match.title, observation, earlier, { round, isPerson: () => true })
    memories.set(question.seat, memory)
    return action
  }
}

/**
 * Everyone's chances once experts have answered what is open, up to the next roll. So a landing is charged with the
 * debt that it opens, and credited with the plot that it offers.
 */
export function chancesAhead(match: Match): number[] {
  const { title, state, position, questions } = match
  const asked = questions.at(-1)
  if (!asked || questions.some((each) => isBeforeRoll(each) || each.offer)) return chancesIn(title, state)

  const known = knownPosition(match, asked.seat)
  const trials: number[][] = []
  for (let isRandom = true; isRandom && trials.length < TRIALS;) {
    const sample = sampleMatch(title, known, `${position.seq}:${trials.length}`)
    // The sealed bids that are in already count as they are.
    const trial = asked.kind === 'auction' ? new Match(title, copyOf(position), sample.dice) : sample
    const question = trial.questions.at(-1) ?? asked
    isRandom = playToNextRoll(trial, question, quietExpert()(trial, question)) || trials.length > 0
    trials.push(chancesIn(title, trial.state))
  }
  return state.players.map(({ seat }) => meanOf(trials.map((chances) => chances[seat] ?? 0)))
}

/** Plays an action, and lets experts go on until somebody is about to roll. Tells whether chance had a say. */
export function playToNextRoll(match: Match, first: Question, action: Action): boolean {
  const expert = quietExpert()
  const { round } = match.state
  let isRandom = false
  let next = { question: first, action }
  for (let count = 0; count < MAX_MOVES_AHEAD; count++) {
    if (isBeforeRoll(next.question) && next.action.kind === 'roll') break
    isRandom = drawsOnChance(match.play(next.question.seat, next.action)) || isRandom
    const question = match.questions.at(-1)
    const isSameQuestion = isBeforeRoll(first) && question?.seat === first.seat && match.state.round === round
    if (!question || (isBeforeRoll(question) && !isSameQuestion)) break
    next = { question, action: expert(match, question) }
  }
  return isRandom
}

export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length
}
