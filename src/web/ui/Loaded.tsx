import type { ReactNode } from 'react'
import type { Query } from '../api/useQuery'
import { t } from '../language/language'
import { Problem } from './Problem'

interface Props<Result> {
  query: Pick<Query<Result>, 'data' | 'error'>
  children: (data: Result) => ReactNode
}

/** Renders a query's data, or else a loading notice or its error. */
export function Loaded<Result>({ query, children }: Props<Result>): ReactNode {
  if (query.data) return children(query.data)
  if (query.error) return <Problem error={query.error} />
  return (
    <p className="loading" role="status">
      {t('Loading…', 'Загрузка…')}
    </p>
  )
}
