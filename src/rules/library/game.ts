import { SeatObservation } from '../bots/bot.js'
import { boardOf, dataLater, decisionOutline, deferredData } from '../bots/observation-data.js'
import { readAction } from '../bots/read-action.js'
import { asJson, toDecision, toObservation } from '../bots/to-observation.js'
import { IllegalAction } from '../engine/action.js'
import { gameOver, nothingToDecide } from '../engine/core-objections.js'
import type { Question } from '../engine/decision.js'
import type { Match } from '../engine/match.js'
import type { Seat } from '../engine/state.js'
import { viewSeats } from '../engine/view.js'
import type { Game } from './types.js'

/** The published face of a match, through which nothing of the match itself can be reached. */
export function gameOf(match: Match): Game {
  const { title, state } = match

  function existing(seat: Seat): Seat {
    if (Number.isInteger(seat) && seat in state.players) return seat
    throw new RangeError(
      `A seat is a number from 0 to ${state.players.length - 1}, not ${JSON.stringify(seat)}.`,
    )
  }

  function questionTo(seat: Seat): Question {
    const question = match.questions.find((each) => each.seat === seat)
    if (question) return question
    throw new IllegalAction(match.over ? gameOver({}) : nothingToDecide({ seat: existing(seat) }))
  }

  return {
    title: title.id,
    get options() {
      return asJson({ ...state.options })
    },
    get board() {
      return asJson(boardOf(match))
    },
    get seq() {
      return match.position.seq
    },
    get over() {
      return match.over
    },
    get seats() {
      return viewSeats(title, state)
    },
    get decisions() {
      return match.questions.map((question) =>
        toDecision(decisionOutline(question), dataLater(match, question)),
      )
    },
    view(seat) {
      const viewer = { seat: seat === undefined ? null : existing(seat), gameOver: match.over }
      return asJson({ ...title.view(state, viewer) })
    },
    observe: (seat) => toObservation(deferredData(match, questionTo(seat))),
    standardAction: (seat) => title.strategy(new SeatObservation(match, questionTo(seat))),
    play: (seat, action) => asJson(match.play(questionTo(seat).seat, readAction(action))),
    fork: () => gameOf(match.fork()),
  }
}
