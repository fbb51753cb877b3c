import type { ReactNode } from 'react'
import { useIsOutageOver } from '../api/outage'
import { hasCode } from '../api/request'
import { session } from '../api/session'
import { t } from '../language/language'

/** Says what went wrong, if anything did. */
export function Problem({ error }: { error: unknown }): ReactNode {
  const isOutageOver = useIsOutageOver(error)
  if (!(error instanceof Error) || isOutageOver) return null
  const signedOut = hasCode(error, 'UNAUTHENTICATED') && session.get()
  return (
    <p className={hasCode(error, 'UNCONFIRMED') ? 'notice' : 'notice red'} role="alert">
      {error.message}{' '}
      {signedOut && (
        <button type="button" className="link" onClick={() => session.set(null)}>
          {t('Sign out on this device', 'Выйти на этом устройстве')}
        </button>
      )}
    </p>
  )
}
