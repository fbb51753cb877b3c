import type { Title } from '../../src/rules/engine/title.js'
import { titles } from '../../src/rules/titles/index.js'

/** The titles that `--title` names, or all of them. An unknown one ends the command. */
export function chosenTitles(ids: readonly string[] | undefined): Title[] {
  const unknown = ids?.find((id) => !titles.some((title) => title.id === id))
  if (unknown !== undefined) {
    console.error(`There is no title “${unknown}”. The titles are ${titles.map(({ id }) => id).join(', ')}.`)
    process.exit(2)
  }
  return titles.filter(({ id }) => ids?.includes(id) ?? true)
}
