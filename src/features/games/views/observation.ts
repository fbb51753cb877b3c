import { WORK } from '../../../operations/budget.js'
import type { Caller } from '../../../operations/caller.js'
import { inRest, object, text } from '../../../operations/fields.js'
import { observationData } from '../../../rules/bots/observation-data.js'
import type { Question } from '../../../rules/engine/decision.js'
import type { Seat } from '../../../rules/engine/state.js'
import type { Game } from '../game.js'

const json = text(
  'As JSON text: `title`, `options`, `board`, `circle`, `seats`, `view` and `decision`, and `known` for `makler/engine`.',
).nullable()

export const observationOutput = inRest(
  json,
  object('Observation', 'What a seat knows when it must decide.', { observation: json }),
  (observation) => ({ observation }),
)

/** What a bot file is told of the reader's open decision, or of another question for their seat, as JSON. */
export function viewObservation(
  { match }: Game,
  mySeat: Seat | null,
  { budget }: Caller,
  question?: Question,
): string | null {
  const asked = question ?? match?.questions.find(({ seat }) => seat === mySeat)
  // It holds the seat's secrets.
  if (!match || match.over || asked?.seat !== mySeat) return null
  budget?.spend(WORK.observation)
  return JSON.stringify(observationData(match, asked))
}
