import type { TitleId } from '../generated/graphql'
import type { Cover } from './cover'
import { moduleOf } from './list'

const COVERS = import.meta.glob<Cover>('./*/cover.tsx', { eager: true, import: 'cover' })

export function coverOf(title: TitleId): Cover {
  return moduleOf(COVERS, title)
}

/** Every title has a cover, in a folder that is named after it. */
export const TITLE_IDS = Object.keys(COVERS).map(
  (path) => path.split('/')[1]?.toUpperCase().replaceAll('-', '_') as TitleId,
)
