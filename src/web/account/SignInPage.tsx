import type { ReactNode } from 'react'
import { Link, useLocation, useSearchParams } from 'wouter'
import { useLocationProperty } from 'wouter/use-browser-location'
import { type Session, session, useSession } from '../api/session'
import { t } from '../language/language'
import { Page } from '../ui/Page'
import { ByCode } from './ByCode'
import { ByMail } from './ByMail'
import { ByPassword } from './ByPassword'

const OWN_PATH = /^(\/[\w-]+)+$/

export function SignInPage(): ReactNode {
  const code = useLocationProperty(() => location.hash.slice(1))
  const next = useSearchParams()[0].get('next') ?? ''
  const [, navigate] = useLocation()
  const current = useSession()

  function enter(signedIn: Session): void {
    session.set(signedIn)
    // The next page's `#code` is a secret, so it travels in the history's state and never reaches a server's log.
    const hash = typeof history.state === 'string' ? history.state : ''
    navigate(OWN_PATH.test(next) ? next + hash : '/', { replace: true })
  }

  return (
    <Page title={t('Sign in', 'Вход')} narrow>
      {current && (
        <p className="notice">
          {t(
            'Signing in takes the place of the account on this device',
            'Вход заменит аккаунт на этом устройстве',
          )}
          : <b>{current.user.name}</b>.
        </p>
      )}
      {code && <ByCode key={code} code={code} onSignIn={enter} />}
      <ByPassword onSignIn={enter} />
      <ByMail />
      <p>
        {t('New here? You need only a name to', 'Впервые здесь? Достаточно имени, чтобы')}{' '}
        <Link href="/">{t('start playing', 'начать игру')}</Link>.
      </p>
    </Page>
  )
}
