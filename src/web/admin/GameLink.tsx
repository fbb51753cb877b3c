import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { graphql } from '../generated'
import type { LabelledGameFragment } from '../generated/graphql'
import { useTitleName } from './operator'

graphql(`
  fragment LabelledGame on GameLabel {
    id
    name
    title
  }
`)

/** Leads to the game's row on the dashboard, since an operator cannot open a private game. */
export function GameLink({ game: { id, name, title } }: { game: LabelledGameFragment }): ReactNode {
  const titleName = useTitleName()(title)
  return (
    <Link href={`/admin?tab=games&game=${id}`}>
      <bdi>{name ?? `${titleName} ${id.slice(0, 4)}`}</bdi>
    </Link>
  )
}
