import { z } from 'zod'
import { money, object } from '../../operations/fields.js'
import { line, orElse } from '../../operations/input.js'
import { applyFigures, type FigureChange, IllegalFigures } from '../../rules/engine/house-rules.js'
import type { Length } from '../../rules/engine/state.js'
import type { Title } from '../../rules/engine/title.js'
import { refusalWith } from './objections.js'

/** More than any title has. */
const MAX_FIGURES = 2_000

// Its name as an input is FigureInput.
const change = object('Figure', 'A new value for a figure.', {
  key: line(100).describe("One of the keys of the title's `figures`."),
  value: money('From its `min` to its `max`.'),
})

export const figuresInput = orElse(z.array(change).max(MAX_FIGURES), [])

/** The options of a game that is not yet made, with its figures. */
export function withHouseRules(title: Title, options: Length, changes: readonly FigureChange[]): Length {
  try {
    return applyFigures(title, options, changes)
  } catch (error) {
    throw error instanceof IllegalFigures ? refusalWith(error.objection, title, options) : error
  }
}
