import { type ReactNode, useState } from 'react'
import { flushSync } from 'react-dom'
import { Link, Redirect } from 'wouter'
import { useLocationProperty } from 'wouter/use-browser-location'
import { enter, type Session, useSession } from '../api/session'
import { t } from '../language/language'
import { Page } from '../ui/Page'
import { ByCode } from './ByCode'
import { ByMail } from './ByMail'
import { ByPassword } from './ByPassword'
import { RecoveryLink } from './RecoveryLink'

const OWN_PATH = /^(\/[\w-]+)+$|^\/oauth\/authorize\?[!"$-~]+$/

export function SignInPage(): ReactNode {
  const code = useLocationProperty(() => location.hash.slice(1))
  // Wouter's own hooks decode the query once too often, which would spoil a query inside it.
  const search = useLocationProperty(() => location.search)
  const wanted = new URLSearchParams(search).get('next')?.replace(/^([^?]*)\/$/, '$1') ?? ''
  const next = OWN_PATH.test(wanted) && wanted !== '/sign-in' ? wanted : undefined
  // The next page's `#code` is a secret, so it travels in the history's state and never reaches a server's log.
  const hash = typeof history.state === 'string' ? history.state : ''
  const target = next ? next + hash : '/'
  const current = useSession()
  const [firstToken] = useState(current?.token)
  const [spentRecoveryLink, setSpentRecoveryLink] = useState(false)

  function enterByLink(signedIn: Session, wasRecoveryLink: boolean): void {
    // The session's change renders at once, and must find this set.
    flushSync(() => setSpentRecoveryLink(wasRecoveryLink))
    enter(signedIn)
  }

  // A mailed link opens in another tab, and this one moves on with it.
  if (current && current.token !== firstToken)
    return spentRecoveryLink ? <Recovered target={target} /> : <Redirect to={target} replace />

  const byCode = <ByCode key={code} code={code} onSignIn={enterByLink} />
  return (
    <Page title={t('Sign in', 'Вход')} narrow>
      {current && (
        <p className="notice">
          {t('This device is signed in as', 'На этом устройстве открыт аккаунт')} <b>{current.user.name}</b>.{' '}
          {t('Signing in to another account takes its place.', 'Если войти в другой, он заменит этот.')}
        </p>
      )}
      {code && byCode}
      <ByPassword onSignIn={enter} />
      <ByMail next={hash ? undefined : next} />
      {!code && byCode}
      <p>
        {t('New here? You need only a name to', 'Впервые здесь? Достаточно имени, чтобы')}{' '}
        <Link href={next?.startsWith('/oauth/') ? next : '/'}>{t('start playing', 'начать игру')}</Link>.
      </p>
    </Page>
  )
}

function Recovered({ target }: { target: string }): ReactNode {
  return (
    <Page title={t('Welcome back', 'С возвращением')} narrow>
      <p>
        {t(
          'Your recovery link is used up. Get a new one for next time.',
          'Запасная ссылка использована. Возьмите новую на будущее.',
        )}
      </p>
      <RecoveryLink />
      <Link href={target} replace className="button primary">
        {t('Continue', 'Продолжить')}
      </Link>
    </Page>
  )
}
