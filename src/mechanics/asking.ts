import { actionFor } from '../engine/action.js'
import type { Ask, Asking, Choice } from '../engine/table.js'
import type { Text } from '../engine/text.js'

/**
 * A step that puts its question only if there is something to choose. A sole choice is made for the player,
 * and with none the step does nothing. The choices must follow from public facts, and need no amount.
 */
export function askUnlessForced<State, Step, Own>(
  questionOf: (state: State, step: Own) => Ask<State, Step>,
): Asking<State, Step, Own> {
  return {
    ask(state, step) {
      const question = questionOf(state, step)
      return question.actions.length > 1 ? [question] : []
    },
    otherwise(table, step) {
      const [sole] = questionOf(table.state, step).actions
      sole?.perform(table, actionFor(sole))
    },
  }
}

/** Turning down something optional, which leaves no trace and is the safe default. */
export function declineChoice(label: Text): Choice<unknown> {
  return { kind: 'decline', isDefault: true, label: () => label, perform: () => undefined }
}
