import type { ReactNode } from 'react'
import type { Query } from '../api/useQuery'
import { t } from '../language/language'
import { Problem } from './Problem'

interface Props<Result> {
  query: Pick<Query<Result>, 'data' | 'error'>
  children: (data: Result) => ReactNode
}

/** Draws a query's answer once it has come; until then, the wait or the refusal. */
export function Loaded<Result>({ query, children }: Props<Result>): ReactNode {
  if (query.data) return children(query.data)
  if (query.error) return <Problem error={query.error} />
  return (
    <p className="loading" role="status">
      {t('Loading…', 'Загрузка…')}
    </p>
  )
}
