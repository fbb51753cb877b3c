import type { ReactNode } from 'react'
import { useIsOutageOver } from '../api/outage'
import { hasCode } from '../api/request'

/** Says what went wrong, if anything did. */
export function Problem({ error }: { error: unknown }): ReactNode {
  const isOutageOver = useIsOutageOver(error)
  if (!(error instanceof Error) || isOutageOver) return null
  return (
    <p className={hasCode(error, 'UNCONFIRMED') ? 'notice' : 'notice red'} role="alert">
      {error.message}
    </p>
  )
}
