import type { TitleId } from '../generated/graphql'
import { moduleOf } from './list'
import type { Variant } from './variant'

const VARIANTS = import.meta.glob<() => Record<string, Variant>>('./*/variants.ts', {
  eager: true,
  import: 'variants',
})

/** A title's own options, by name. */
export function variantsOf(title: TitleId): Record<string, Variant> {
  return moduleOf(VARIANTS, title)()
}

/** The field of `createGame` that takes a title's options: its id in camel case. */
export function optionsField(title: TitleId): string {
  return title.toLowerCase().replace(/_(.)/g, (_, letter: string) => letter.toUpperCase())
}
