import { type ReactNode, useState } from 'react'
import { endedSession, enter, session, useSession } from '../api/session'
import { useStored } from '../api/stored'
import { useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import { t } from '../language/language'

const ME = graphql(`
  query SessionUser {
    me {
      id
      name
    }
  }
`)

const CHECK_MS = 30_000

/** Keeps the device's session true to the server's, and says why it has ended. */
export function SessionNotice(): ReactNode {
  const current = useSession()
  const ended = useStored(endedSession)
  const [dismissed, setDismissed] = useState<string>()
  const tokenToCheck = (): string | undefined => {
    const suspended = endedSession.get()?.isSuspended ? endedSession.get() : null
    return (session.get() ?? suspended)?.token
  }
  const token = tokenToCheck()
  useQuery(ME, token ? {} : null, {
    token,
    refreshInterval: CHECK_MS,
    onSuccess({ me: user }) {
      // The account was renamed elsewhere, or its suspension is over.
      if (user && token && token === tokenToCheck() && user.name !== session.get()?.user.name)
        enter({ token, user })
    },
  })

  if (current || !ended || dismissed === ended.token) return null
  const { name } = ended.user
  return (
    <div className="notice red banner" role="status">
      <span>
        {ended.isSuspended
          ? t(`The account “${name}” is suspended.`, `Аккаунт «${name}» заблокирован.`)
          : t('This device has been signed out.', 'На этом устройстве нужно войти заново.')}
      </span>
      <button
        className="button small"
        onClick={() => (ended.isSuspended ? setDismissed(ended.token) : endedSession.set(null))}
      >
        {t('Got it', 'Понятно')}
      </button>
    </div>
  )
}
