import type { TitleId, TitleStateFragment } from '../generated/graphql'
import { moduleOf } from './list'
import type { Theme, StateDisplay } from './theme'

/** What each title's `index.tsx` exports. `read` must be given the state of a game of that title. */
interface TitleModule {
  theme: Theme
  read: (state: TitleStateFragment) => StateDisplay
}

const MODULES = import.meta.glob<TitleModule>('./*/index.tsx', { eager: true })

export function titleModule(title: TitleId): TitleModule {
  return moduleOf(MODULES, title)
}
