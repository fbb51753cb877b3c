import { useEffect, useState } from 'react'
import type { TitleId } from '../../generated/graphql'
import { moduleOf } from '../../titles/list'
import type { TitleHints } from './hints'

const LOADERS = import.meta.glob<TitleHints>('./*/hints.ts', { base: '../../titles' })

/** A title's hints, once they have loaded. If they fail to, the game goes on without them. */
export function useTitleHints(title: TitleId): TitleHints | undefined {
  const [loaded, setLoaded] = useState<Partial<Record<TitleId, TitleHints>>>({})
  useEffect(() => {
    moduleOf(LOADERS, title)().then(
      (hints) => setLoaded({ [title]: hints }),
      () => undefined,
    )
  }, [title])
  return loaded[title]
}
