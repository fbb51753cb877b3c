import type { TitleId, TitleStateFragment } from '../generated/graphql'
import { moduleOf } from './list'
import type { Theme, StateDisplay } from './theme'

/** What each title's `index.tsx` exports. `read` must be given the state of a game of that title. */
export interface TitleModule {
  theme: Theme
  read: (state: TitleStateFragment) => StateDisplay
}

const LOADERS = import.meta.glob<TitleModule>('./*/index.tsx')

export function loadTitle(title: TitleId): Promise<TitleModule> {
  return moduleOf(LOADERS, title)()
}
