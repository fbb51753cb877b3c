import { defineEvent } from '../engine/event.js'
import { whole } from '../engine/fields.js'
import { type CoreState, type Player, playerAt, type Seat } from '../engine/state.js'
import type { RuleContext } from '../engine/rule-context.js'
import { quantity } from '../engine/wording.js'
import type { BeforeRoll } from './rolling.js'

export interface MissedTurnsPlayer {
  turnsToMiss: number
}

interface MissedTurnsState extends CoreState {
  players: (Player & MissedTurnsPlayer)[]
}

function setTurnsToMiss(state: MissedTurnsState, { seat, turns }: { seat: Seat; turns: number }): void {
  playerAt(state, seat).turnsToMiss = turns
}

export const delayed = defineEvent({
  type: 'delayed',
  description: 'A player is to miss turns.',
  fields: { seat: whole('Who.'), turns: whole('How many are now to be missed; 0 lifts the delay.') },
  apply: setTurnsToMiss,
  text({ seat, turns }, say) {
    if (turns === 0)
      return {
        ru: `${say.seat(seat)} больше не пропускает ходы.`,
        en: `${say.seat(seat)} has no more turns to miss.`,
      }
    const { ru, en } = quantity(turns, ['ход', 'хода', 'ходов'], ['turn', 'turns'])
    return { ru: `${say.seat(seat)} задерживается на ${ru}.`, en: `${say.seat(seat)} is to miss ${en}.` }
  },
})

export const turnMissed = defineEvent({
  type: 'turnMissed',
  description: 'A turn was skipped.',
  fields: { seat: whole('Whose.'), turns: whole('How many more are to be missed.') },
  apply: setTurnsToMiss,
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} пропускает ход.`,
    en: `${say.seat(seat)} misses a turn.`,
  }),
})

export const missedTurnEvents = [delayed, turnMissed]

/** Makes a seat miss turns. Penalties do not add up: the longer one applies. */
export function missTurns(context: RuleContext<MissedTurnsState>, seat: Seat, turns: number): void {
  context.emit(delayed, { seat, turns: Math.max(turns, playerAt(context.state, seat).turnsToMiss) })
}

export function liftDelay(context: RuleContext<MissedTurnsState>, seat: Seat): void {
  if (playerAt(context.state, seat).turnsToMiss > 0) context.emit(delayed, { seat, turns: 0 })
}

/** Begins a turn, unless it is one to be missed. */
export function playOrMissTurn(context: RuleContext<MissedTurnsState, BeforeRoll>, seat: Seat): void {
  const { turnsToMiss } = playerAt(context.state, seat)
  if (turnsToMiss > 0) context.emit(turnMissed, { seat, turns: turnsToMiss - 1 })
  else context.next({ step: 'turn', seat })
}
