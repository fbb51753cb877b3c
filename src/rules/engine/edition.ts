import type { Components } from './components.js'
import { FigureReader } from './figures.js'
import { type FigureChanges, type Length, required } from './state.js'

/** For each title. An edition takes 100 to 700 KB, and a few milliseconds to build again. */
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
  // Holds keys and not editions, which every cached game would otherwise keep alive.
  const keys = new WeakMap<FigureChanges, string>()
  let latest: { readonly options: Options; readonly edition: Edition<Own> } | undefined

  function make(variant: Variant, changes: FigureChanges): Edition<Own> {
    const reader = new FigureReader(changes)
    return { ...build(reader, variant), figures: reader.figures, objections: reader.objections }
  }

  function printedEdition(variant: Variant): Edition<Own> {
    let edition = printed.get(variant)
    if (!edition) printed.set(variant, (edition = make(variant, {})))
    return edition
  }

  function changedEdition(variant: Variant, changes: FigureChanges): Edition<Own> {
    let json = keys.get(changes)
    if (!json) keys.set(changes, (json = JSON.stringify(changes)))
    const key = variant + json
    const edition = changed.get(key) ?? make(variant, changes)
    // A map keeps the order of insertion, so its first key is the one least recently used.
    changed.delete(key)
    changed.set(key, edition)
    if (changed.size > MAX_CACHED_EDITIONS) changed.delete(required(changed.keys().next().value, 'key'))
    return edition
  }

  return (options) => {
    if (!options.figures) return printedEdition(variantOf(options))
    if (latest?.options !== options)
      latest = { options, edition: changedEdition(variantOf(options), options.figures) }
    return latest.edition
  }
}
