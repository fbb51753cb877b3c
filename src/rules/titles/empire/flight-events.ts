import { defineEvent } from '../../engine/event.js'
import { whole } from '../../engine/fields.js'
import { playerAt, type Seat } from '../../engine/state.js'
import type { EmpireState } from './state.js'

export const shipLaunched = defineEvent({
  type: 'shipLaunched',
  description: 'A token reached the outer ring for the first time, which is not a lap.',
  fields: { seat: whole('Whose token.') },
  apply(state: EmpireState, { seat }) {
    playerAt(state, seat).launched = true
  },
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} теперь на внешнем круге.`,
    en: `${say.seat(seat)} is now on the outer ring.`,
  }),
})

export const thrownByCollapse = defineEvent({
  type: 'thrownByCollapse',
  description: 'Collapse threw a token onwards. Its move follows.',
  fields: { seat: whole('Whose token.'), distance: whole('By how many cells.') },
  text: ({ seat, distance }, say) => ({
    ru: `Коллапс! ${say.seat(seat)} летит дальше, длина прыжка — ${distance}.`,
    en: `Collapse throws ${say.seat(seat)} ${distance} cells further.`,
  }),
})

function setAcceleration(state: EmpireState, { seat, moves }: { seat: Seat; moves: number }): void {
  playerAt(state, seat).acceleratedMoves = moves
}

export const accelerationGained = defineEvent({
  type: 'accelerationGained',
  description: 'A player’s next rolled moves are to be doubled.',
  fields: { seat: whole('Who.'), moves: whole('How many moves.') },
  apply: setAcceleration,
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} получает ускорение.`,
    en: `${say.seat(seat)} gains Acceleration.`,
  }),
})

export const accelerationUsed = defineEvent({
  type: 'accelerationUsed',
  description: 'Acceleration doubled the move just rolled.',
  fields: { seat: whole('Who rolled.'), moves: whole('How many more moves it will double.') },
  apply: setAcceleration,
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} летит с ускорением: ход удваивается.`,
    en: `Acceleration doubles the move of ${say.seat(seat)}.`,
  }),
})

export const inertioidStarted = defineEvent({
  type: 'inertioidStarted',
  description: 'A player is to throw the dice twice for every move, until their next lap.',
  fields: { seat: whole('Who.') },
  apply(state: EmpireState, { seat }) {
    playerAt(state, seat).inertioid = true
  },
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} включает инерциоид.`,
    en: `${say.seat(seat)} starts the Inertioid.`,
  }),
})

export const inertioidStopped = defineEvent({
  type: 'inertioidStopped',
  description: 'A lap ended the Inertioid’s effect.',
  fields: { seat: whole('Whose.') },
  apply(state: EmpireState, { seat }) {
    playerAt(state, seat).inertioid = false
  },
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} остаётся без инерциоида: он выдыхается.`,
    en: `The Inertioid of ${say.seat(seat)} runs down.`,
  }),
})

export const flightEvents = [
  shipLaunched,
  thrownByCollapse,
  accelerationGained,
  accelerationUsed,
  inertioidStarted,
  inertioidStopped,
]
