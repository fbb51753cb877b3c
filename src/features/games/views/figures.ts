import { id, list, money, object, type Shown, text, whole } from '../../../operations/fields.js'
import type { Figure } from '../../../rules/engine/figures.js'
import { changedFigures, labelOf } from '../../../rules/engine/house-rules.js'
import type { Localiser } from './context.js'

export const figureShape = object('Figure', 'A number of a title that a game may change.', {
  key: text('What `createGame` calls it, such as `startingCash` or `cell.3.rent.0`.'),
  label: text('What it is, with its cell or card.'),
  name: text('What it is, without its cell or card.'),
  subject: text('The name of its cell, or the printed text of its card; null if it has neither.').nullable(),
  value: money('Its value.'),
  printed: money('Its value in a game that does not change it.'),
  min: money('The least that it may be.'),
  max: money('The most that it may be.'),
  unit: text('`count`, `percent` or a currency, of which `main` is the currency of cash.'),
  cells: list(whole('A cell.'), 'The cells that show it.'),
  card: id('The card that shows it. Its deck has that card only if the copies are more than 0.').nullable(),
})

export type FigureView = Shown<typeof figureShape>

export const changedFiguresField = list(
  figureShape,
  'The figures that it changes. A game that has any is unrated.',
)

export function viewFigures(localiser: Localiser): FigureView[] {
  return localiser.title.components(localiser.options).figures.map((figure) => viewFigure(localiser, figure))
}

export function viewChangedFigures(localiser: Localiser): FigureView[] {
  return changedFigures(localiser.title, localiser.options).map((figure) => viewFigure(localiser, figure))
}

function viewFigure(localiser: Localiser, figure: Figure): FigureView {
  const { key, value, printed, min, max, unit, owner } = figure
  return {
    key,
    value,
    printed,
    min,
    max,
    unit,
    cells: owner?.cell === undefined ? (figure.cells ?? []) : [owner.cell],
    card: owner?.card ?? null,
    get label() {
      return localiser.word(labelOf(figure))
    },
    get name() {
      return localiser.word(figure.name)
    },
    get subject() {
      return owner ? localiser.word(owner.text) : null
    },
  }
}
