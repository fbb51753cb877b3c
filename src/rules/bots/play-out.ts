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

export interface Trial<Player = Bot> {
  readonly title: Title
  readonly options: Length
  /** One for each seat. */
  readonly bots: readonly Player[]
  readonly seed: string
}

export interface PlayedMove {
  /** Absent for the move that sets the game up. */
  readonly answer?: { readonly question: Question; readonly action: Action }
  readonly events: readonly GameEvent[]
  /** The round in which it was made. */
  readonly round: number
}

/** A seat that is played from outside the engine, and may take its time. */
export interface OutsideBot {
  readonly decide: (match: Match, question: Question) => Promise<Action>
}

/** Random bots answer in any order. Otherwise the last one asked goes first, so an offer gets its answer. */
function nextToAnswer(questions: readonly Question[], bots: readonly unknown[], random: Random): Question {
  const first = required(questions[0], 'decision in a running game')
  return bots[first.seat] === randomBot ? random.pick(questions) : (questions.at(-1) ?? first)
}

type OnMove = (move: PlayedMove) => void

function start(
  { title, options, bots, seed }: Trial<unknown>,
  onMove?: OnMove,
): { match: Match; random: Random } {
  const chance = new Random(`dice:${seed}`)
  const dice = diceFrom(() => chance.next())
  const { match, events } = Match.start(title, bots.length, options, dice)
  onMove?.({ events, round: match.state.round })
  return { match, random: new Random(`bots:${seed}`) }
}

function answer(match: Match, question: Question, action: Action, onMove?: OnMove): void {
  const { round } = match.state
  const events = match.play(question.seat, action)
  onMove?.({ answer: { question, action }, events, round })
}

/** Plays one game in memory to its end. The same trial always gives the same game. */
export function playOut(trial: Trial, onMove?: OnMove): Match {
  const { match, random } = start(trial, onMove)
  while (!match.over) {
    const question = nextToAnswer(match.questions, trial.bots, random)
    const bot = required(trial.bots[question.seat], 'bot')
    answer(match, question, bot(new SeatObservation(match, question), random), onMove)
  }
  return match
}

/** As `playOut`, with the same dice, but it waits for outside bots. */
export async function playOutAwaiting(trial: Trial<Bot | OutsideBot>, onMove?: OnMove): Promise<Match> {
  const { match, random } = start(trial, onMove)
  while (!match.over) {
    const question = nextToAnswer(match.questions, trial.bots, random)
    const bot = required(trial.bots[question.seat], 'bot')
    const action =
      'decide' in bot ? await bot.decide(match, question) : bot(new SeatObservation(match, question), random)
    answer(match, question, action, onMove)
  }
  return match
}
