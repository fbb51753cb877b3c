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
  cursors: string[]
  setCursors: (cursors: string[]) => void
}

/** A place in a list. It goes back to the first page when the filters change. */
export function usePaging(filters: object = {}): Paging {
  const key = JSON.stringify(filters)
  const [place, setPlace] = useState<{ key: string; cursors: string[] }>()
  const cursors = place?.key === key ? place.cursors : []
  return { after: cursors.at(-1), cursors, setCursors: (next) => setPlace({ key, cursors: next }) }
}

export function Pager({ paging, pageInfo }: { paging: Paging; pageInfo: OnwardFragment }): ReactNode {
  const { cursors, setCursors } = paging
  const next = pageInfo.hasNextPage && pageInfo.endCursor
  if (!next && cursors.length === 0) return null
  return (
    <div className="row apart">
      <button
        type="button"
        className="button small"
        disabled={cursors.length === 0}
        onClick={() => setCursors(cursors.slice(0, -1))}
      >
        {t('Previous', 'Назад')}
      </button>
      <small>
        {t('Page', 'Страница')} {cursors.length + 1}
      </small>
      <button
        type="button"
        className="button small"
        disabled={!next}
        onClick={() => next && setCursors([...cursors, next])}
      >
        {t('Next', 'Дальше')}
      </button>
    </div>
  )
}
