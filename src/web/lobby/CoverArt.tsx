import type { ReactNode } from 'react'
import type { TitleId } from '../generated/graphql'
import { coverOf } from '../titles/covers'
import './lobby.css'

export function CoverArt({ title }: { title: TitleId }): ReactNode {
  const { Art } = coverOf(title)
  return (
    <svg className="cover-art printed" viewBox="0 0 120 80" aria-hidden>
      <Art />
    </svg>
  )
}
