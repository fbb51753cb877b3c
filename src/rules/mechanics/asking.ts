import { actionFor } from '../engine/action.js'
import { defineEvent } from '../engine/event.js'
import { whole } from '../engine/fields.js'
import type { CellIndex, Seat } from '../engine/state.js'
import type { Ask, QuestionStep, Choice } from '../engine/rule-context.js'
import type { Text } from '../engine/text.js'

/**
 * A step that asks only if there are several choices. A single choice is made for the player, unless it is to
 * decline, in which case nothing happens. The choices must depend on public facts only, and a single one must need no
 * amount.
 */
export function askUnlessForced<State, Step, Own>(
  questionOf: (state: State, step: Own) => Ask<State, Step>,
): QuestionStep<State, Step, Own> {
  return {
    ask(state, step) {
      const question = questionOf(state, step)
      return question.actions.length > 1 ? [question] : []
    },
    otherwise(context, step) {
      const [sole] = questionOf(context.state, step).actions
      if (sole && sole.kind !== 'decline') sole.perform(context, actionFor(sole))
    },
  }
}

export const serviceDeclined = defineEvent({
  type: 'serviceDeclined',
  description: 'A player turned down something optional that a cell offered.',
  fields: { seat: whole('Who.'), cell: whole('The cell that made the offer.') },
  text: ({ seat, cell }, say) => ({
    ru: `${say.seat(seat)} отказывается от предложения на клетке ${say.cell(cell)}.`,
    en: `${say.seat(seat)} turns down the offer at ${say.cell(cell)}.`,
  }),
})

const DECLINE: Text = { ru: 'Отказаться', en: 'Decline' }

/** Turning down what a cell offers: the safe default. It is recorded, so that no move in a history is blank. */
export function declineChoice(seat: Seat, cell: CellIndex, label: Text = DECLINE): Choice<unknown> {
  return {
    kind: 'decline',
    cell,
    isDefault: true,
    label: () => label,
    perform: (context) => context.emit(serviceDeclined, { seat, cell }),
  }
}
