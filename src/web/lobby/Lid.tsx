import type { ReactNode } from 'react'
import type { TitleId } from '../generated/graphql'
import { COVERS } from '../titles/covers'
import './lobby.css'

export function Lid({ title }: { title: TitleId }): ReactNode {
  const { Art } = COVERS[title]
  return (
    <svg className="lid" viewBox="0 0 120 80" aria-hidden>
      <Art />
    </svg>
  )
}
