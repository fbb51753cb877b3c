import { type Query, useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import type { ChangedFigureFragment, PrintedFigureFragment, PrintedFiguresQuery } from '../generated/graphql'
import { type GameSettings, optionsInput } from './settings'

graphql(`
  fragment PrintedFigure on Figure {
    ...ChangedFigure
    name
    subject
    min
    max
    cells
    card
  }
`)

const FIGURES = graphql(`
  query PrintedFigures($title: TitleId!, $options: OptionsInput) {
    title(id: $title) {
      figures(options: $options) {
        ...PrintedFigure
      }
    }
  }
`)

/** All the figures of the chosen title and options. They are many, so they are asked for only when needed. */
export function useFigures(settings: GameSettings, isNeeded: boolean): Query<PrintedFiguresQuery> {
  const variables = { title: settings.title, options: optionsInput(settings) }
  return useQuery(FIGURES, isNeeded ? variables : null, {
    revalidateOnFocus: false,
    revalidateIfStale: false,
  })
}

/** The changes that still are changes: another edition may lack a figure, or have that value in print. */
export function changesTo(
  printed: readonly PrintedFigureFragment[],
  wanted: readonly Pick<ChangedFigureFragment, 'key' | 'value'>[],
): ChangedFigureFragment[] {
  const values = new Map(wanted.map(({ key, value }) => [key, value]))
  return printed
    .map(({ key, label, printed }) => ({ key, label, printed, value: values.get(key) ?? printed }))
    .filter(({ value, printed }) => value !== printed)
}
