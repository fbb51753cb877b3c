import { Settings } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link, useLocation } from 'wouter'
import { useSignInHref } from '../account/useSignInHref'
import { useSession } from '../api/session'
import { language, t } from '../language/language'
import { switchLanguage } from '../language/switchLanguage'
import { NextGame } from './NextGame'

export function SiteHeader(): ReactNode {
  const session = useSession()
  const [here] = useLocation()
  const signIn = useSignInHref()
  const other = language.get() === 'ru' ? 'en' : 'ru'
  return (
    <header className="masthead">
      <Link href="/" className="wordmark">
        {t('Makler', 'Маклер')}
      </Link>
      <nav aria-label={t('Site', 'Сайт')}>
        <Link href="/new">{t('New game', 'Новая игра')}</Link>
        <Link href="/leagues">{t('Leagues', 'Лиги')}</Link>
        <Link href="/leaderboards">{t('Ratings', 'Рейтинг')}</Link>
      </nav>
      <button className="masthead-language" lang={other} onClick={switchLanguage}>
        {t('Русский', 'English')}
      </button>
      {session ? (
        <Link href="/settings" className="masthead-user" title={t('Settings', 'Настройки')}>
          <Settings size={20} aria-hidden />
          <bdi>{session.user.name}</bdi>
        </Link>
      ) : (
        here !== '/sign-in' && (
          <Link href={signIn} state={location.hash} className="masthead-user">
            {t('Sign in', 'Войти')}
          </Link>
        )
      )}
      <NextGame />
    </header>
  )
}
