import { SeatObservation } from '../../../src/rules/bots/bot.js'

/** What a seat of a scenario sees; by default, the first that is asked. */
export const observationOf = (game, seat = undefined) => new SeatObservation(game.match, game.question(seat))

/** What these limits answer; undefined if they leave the question to the player. */
export function ordered(game, limits = {}, seat = undefined) {
  const { orders } = game.match.title
  return orders.withinLimits(observationOf(game, seat), orders.limits.parse(limits))
}

export const botPlays = (game, seat = undefined) => game.match.title.strategy(observationOf(game, seat))

/** Plays what `answer` says for as long as a decision of this kind is open, and returns those actions. */
export function playThrough(game, kind, answer) {
  const actions = []
  while (game.question().kind === kind) {
    actions.push(answer(game))
    game.match.play(game.question().seat, actions.at(-1))
  }
  return actions
}

export const on = (kind, cell) => ({ kind, target: `cell-${cell}` })
export const BUY = { kind: 'buy' }
export const DECLINE = { kind: 'decline' }
export const ROLL = { kind: 'roll' }
