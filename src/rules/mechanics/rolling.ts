import type { Action } from '../engine/action.js'
import { defineEvent } from '../engine/event.js'
import { whole } from '../engine/fields.js'
import type { CoreState, Seat, Turn } from '../engine/state.js'
import type { Choice, RuleContext } from '../engine/rule-context.js'
import type { Phrase } from '../engine/text.js'

/** The step in which a player may build, mortgage or trade, and then rolls. */
export interface BeforeRoll {
  readonly step: 'turn'
  readonly seat: Seat
}

interface DoublesState extends CoreState {
  turn: Turn & { doubles?: number }
}

export const doubleRolled = defineEvent({
  type: 'doubleRolled',
  description: 'A movement roll was a double, in a title where that matters.',
  fields: { seat: whole('Who rolled.'), inARow: whole('How many doubles this turn has seen.') },
  apply(state: DoublesState, { inARow }) {
    state.turn.doubles = inARow
  },
  text: ({ seat, inARow }, say) =>
    inARow === 1
      ? { ru: `${say.seat(seat)} выбрасывает дубль.`, en: `${say.seat(seat)} has a double.` }
      : {
          ru: `${say.seat(seat)} выбрасывает ${inARow}-й дубль подряд.`,
          en: `${say.seat(seat)} has ${inARow} doubles in a row.`,
        },
})

export const turnPrompt: Phrase = () => ({ ru: 'Ваш ход.', en: 'It is your turn.' })

const rollLabel: Phrase = () => ({ ru: 'Сделать бросок', en: 'Roll' })

/** The movement roll, which is the safe default of every turn. */
export function rollChoice<State, Step>(
  move: (context: RuleContext<State, Step>, action: Action) => void,
): Choice<State, Step> {
  return {
    kind: 'roll',
    isDefault: true,
    label: rollLabel,
    perform(context, action) {
      context.startChain()
      move(context, action)
    },
  }
}

export function throwDie(context: RuleContext<CoreState>, seat: Seat): number {
  const [face = 0] = context.roll(seat, 1)
  return face
}

export function throwPair(context: RuleContext<CoreState>, seat: Seat): { total: number; double: boolean } {
  const [first = 0, second = 0] = context.roll(seat, 2)
  return { total: first + second, double: first === second }
}

/** Records a double, and returns how many this turn has seen. */
export function countDouble(context: RuleContext<DoublesState>, seat: Seat): number {
  const inARow = (context.state.turn.doubles ?? 0) + 1
  context.emit(doubleRolled, { seat, inARow })
  return inARow
}
