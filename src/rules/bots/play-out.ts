import type { Action } from '../engine/action.js'
import { diceFrom } from '../engine/dice.js'
import type { GameEvent } from '../engine/event.js'
import { Match } from '../engine/match.js'
import { required, type Length } from '../engine/state.js'
import type { Question } from '../engine/decision.js'
import type { Title } from '../engine/title.js'
import { type Bot, SeatObservation } from './bot.js'
import { randomBot } from './random-bot.js'
import { Random } from './random.js'

export interface Trial {
  readonly title: Title
  readonly options: Length
  /** One for each seat. */
  readonly bots: readonly Bot[]
  readonly seed: string
}

export interface PlayedMove {
  /** Absent for the move that sets the game up. */
  readonly answer?: { readonly question: Question; readonly action: Action }
  readonly events: readonly GameEvent[]
  /** The round in which it was made. */
  readonly round: number
}

/** Random bots answer in any order. Otherwise the last one asked goes first, so an offer gets its answer. */
function nextToAnswer(questions: readonly Question[], bots: readonly Bot[], random: Random): Question {
  const first = required(questions[0], 'decision in a running game')
  return bots[first.seat] === randomBot ? random.pick(questions) : (questions.at(-1) ?? first)
}

/** Plays one game in memory to its end. The same trial always gives the same game. */
export function playOut({ title, options, bots, seed }: Trial, onMove?: (move: PlayedMove) => void): Match {
  const chance = new Random(`dice:${seed}`)
  const random = new Random(`bots:${seed}`)
  const dice = diceFrom(() => chance.next())
  const { match, events } = Match.start(title, bots.length, options, dice)
  onMove?.({ events, round: match.state.round })

  while (!match.over) {
    const question = nextToAnswer(match.questions, bots, random)
    const action = required(bots[question.seat], 'bot')(new SeatObservation(match, question), random)
    const { round } = match.state
    const events = match.play(question.seat, action)
    onMove?.({ answer: { question, action }, events, round })
  }
  return match
}
