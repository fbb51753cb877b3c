import { applyFigures, IllegalFigures, listChanges } from '../../src/rules/engine/house-rules.js'
import { narratorFor } from '../../src/rules/engine/narrator.js'
import { LANGUAGES } from '../../src/rules/engine/text.js'

const extreme = ({ min, max }, random) => (random.chance(0.5) ? min : max)
const anySize = ({ min, max }, random) => Math.floor(min + (max - min + 1) ** (random.below(1001) / 1000) - 1)
const nearby = ({ min, max, printed }, random) =>
  Math.min(max, Math.max(min, Math.round((printed * (50 + random.below(101))) / 100) + random.below(2)))

/** Ways to choose a value for each figure. */
export const FIGURE_STYLES = {
  least: ({ min }) => min,
  most: ({ max }) => max,
  extremes: extreme,
  anySize,
  nearby,
  fewExtremes: (figure, random) => (random.chance(0.1) ? extreme(figure, random) : figure.printed),
}

/** Options with figures in one of these styles. While they cannot be played together, some are put back as printed. */
export function withRandomFigures(title, options, style, random) {
  let changes = title
    .components(options)
    .figures.map((figure) => ({ key: figure.key, value: FIGURE_STYLES[style](figure, random) }))
  for (;;) {
    try {
      return applyFigures(title, options, changes)
    } catch (error) {
      if (!(error instanceof IllegalFigures)) throw error
      if (error.objection.reason === 'FIGURE_OUT_OF_BOUNDS') throw error
      changes = changes.filter(() => !random.chance(0.05))
    }
  }
}

/** A title's texts under some changed figures, in each language. */
export function textsUnder(title, figures) {
  const options = applyFigures(title, title.options.parse({}), listChanges(figures))
  const { cells } = title.components(options)
  return LANGUAGES.map((language) => {
    const say = narratorFor(title, options, [], language)
    return {
      name: say.cell,
      note: (cell) => say.tell(cells[cell].note),
      card: say.card,
      rules: title.rules(options)[language],
    }
  })
}
