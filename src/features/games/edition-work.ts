import { type Budget, WORK } from '../../operations/budget.js'
import { withoutFigures } from '../../rules/engine/house-rules.js'
import type { Length } from '../../rules/engine/state.js'
import type { Title } from '../../rules/engine/title.js'

/** Charges for building a title's board and decks under changed figures, whether or not they are cached. */
export function spendOnEdition(budget: Budget | undefined, title: Title, options: Length): void {
  budget?.spend(title.components(withoutFigures(options)).figures.length * WORK.editionFigure)
}
