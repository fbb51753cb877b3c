import type { Components } from './components.js'
import { FigureReader } from './figures.js'
import type { FigureChanges, Length } from './state.js'

/** For each title. An edition that has been dropped is built again in about a millisecond. */
const MAX_CACHED_EDITIONS = 100

/** A title's board, decks and sums under one game's figures, with the list of those figures. */
export type Edition<Own> = Own & Components

/**
 * Turns a function that builds a title's board, decks and sums into a cached look-up by a game's options. The
 * figures that `build` reads are the title's figures. If options choose between boards, `variantOf` says which.
 */
export function defineEdition<
  Own extends Pick<Components, 'cells' | 'decks'>,
  Options extends Length = Length,
  Variant extends string = '',
>(
  build: (figures: FigureReader, variant: Variant) => Own,
  variantOf: (options: Options) => Variant = () => '' as Variant,
): (options: Options) => Edition<Own> {
  const printed = new Map<Variant, Edition<Own>>()
  const changed = new Map<string, Edition<Own>>()
  // Spares a game the cost of its cache key on every look-up.
  const byOptions = new WeakMap<Options, Edition<Own>>()

  function cached<Key>(
    cache: Map<Key, Edition<Own>>,
    key: Key,
    variant: Variant,
    changes: FigureChanges,
  ): Edition<Own> {
    let edition = cache.get(key)
    if (!edition) {
      const reader = new FigureReader(changes)
      edition = { ...build(reader, variant), figures: reader.figures, objections: reader.objections }
    }
    // A map keeps the order of insertion, so its first key is the one least recently used.
    cache.delete(key)
    cache.set(key, edition)
    if (cache.size > MAX_CACHED_EDITIONS) cache.delete(cache.keys().next().value as Key)
    return edition
  }

  return (options) => {
    const variant = variantOf(options)
    const { figures } = options
    if (!figures) return printed.get(variant) ?? cached(printed, variant, variant, {})
    let edition = byOptions.get(options)
    if (!edition)
      byOptions.set(options, (edition = cached(changed, variant + JSON.stringify(figures), variant, figures)))
    return edition
  }
}
