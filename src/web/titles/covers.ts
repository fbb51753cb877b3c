import type { TitleId } from '../generated/graphql'
import type { Cover } from './cover'
import { moduleOf } from './list'

const COVERS = import.meta.glob<Cover>('./*/cover.tsx', { eager: true, import: 'cover' })

export function coverOf(title: TitleId): Cover {
  return moduleOf(COVERS, title)
}
