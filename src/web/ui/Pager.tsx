import { type ReactNode, useState } from 'react'
import { graphql } from '../generated'
import type { OnwardFragment } from '../generated/graphql'
import { t } from '../language/language'

graphql(`
  fragment Onward on PageInfo {
    hasNextPage
    endCursor
  }
`)

interface Paging {
  /** The cursor to ask with. */
  after: string | undefined
  /** The cursors that led to this page. */
  trail: string[]
  setTrail: (trail: string[]) => void
}

/** A place in a list. It goes back to the first page when the filters change. */
export function usePaging(filters: object = {}): Paging {
  const key = JSON.stringify(filters)
  const [place, setPlace] = useState<{ key: string; trail: string[] }>()
  const trail = place?.key === key ? place.trail : []
  return { after: trail.at(-1), trail, setTrail: (next) => setPlace({ key, trail: next }) }
}

export function Pager({ paging, pageInfo }: { paging: Paging; pageInfo: OnwardFragment }): ReactNode {
  const { trail, setTrail } = paging
  const next = pageInfo.hasNextPage && pageInfo.endCursor
  if (!next && trail.length === 0) return null
  return (
    <div className="row apart">
      <button
        type="button"
        className="button small"
        disabled={trail.length === 0}
        onClick={() => setTrail(trail.slice(0, -1))}
      >
        {t('Previous', 'Назад')}
      </button>
      <small>
        {t('Page', 'Страница')} {trail.length + 1}
      </small>
      <button
        type="button"
        className="button small"
        disabled={!next}
        onClick={() => next && setTrail([...trail, next])}
      >
        {t('Next', 'Дальше')}
      </button>
    </div>
  )
}
