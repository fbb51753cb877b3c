import { inRest, object, text } from '../../../operations/fields.js'

const json = text(
  'As JSON text: `title`, `options`, `board`, `circle`, `seats`, `view` and `decision`, and `known` for `makler/engine`.',
).nullable()

export const observationOutput = inRest(
  json,
  object('Observation', 'What a seat knows when it must decide.', { observation: json }),
  (observation) => ({ observation }),
)
