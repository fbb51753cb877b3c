import type { ReactNode } from 'react'
import { Link } from 'wouter'
import type { ApiError } from '../api/request'
import { useSession } from '../api/session'
import { Closed } from '../join/Closed'
import { t } from '../language/language'
import { Page } from '../ui/Page'

interface Props {
  id: string
  error: ApiError | undefined
  /** Whether this page has just shown the reader their seat in the running game. */
  wasPlaying: boolean
}

/** The server does not tell a private game from one that does not exist, so each heading is true of both. */
export function HiddenGame({ id, error, wasPlaying }: Props): ReactNode {
  const session = useSession()
  const signIn = `/sign-in?next=/games/${id}`
  const onlyPlayers = t(
    'A private game is shown only to its players.',
    'Закрытую игру видят только её участники.',
  )
  if (!session) {
    return (
      <Page title={t('Sign in to open the game', 'Войдите, чтобы открыть игру')} narrow>
        <p>{onlyPlayers}</p>
        <Link href={signIn} className="button primary">
          {t('Sign in', 'Войти')}
        </Link>
      </Page>
    )
  }
  // Someone who was invited or removed knows of the game already, and is told what happened.
  const known: Record<string, string> = {
    FULL_WITHOUT_YOU: t('The game is full', 'Мест больше нет'),
    INVITATION_CALLED_OFF: t('The game was called off', 'Партия отменена'),
    HIDDEN_BY_REMOVAL: t('You have no seat in this game', 'У вас нет места в этой игре'),
  }
  const heading = known[error?.reason ?? '']
  if (error && heading) {
    return (
      <Page title={heading} narrow>
        <Closed>{error.message}</Closed>
      </Page>
    )
  }
  const title = wasPlaying
    ? t('Your seat is handed over', 'Ваше место передано')
    : t('You have no seat in this game', 'У вас нет места в этой игре')
  return (
    <Page title={title} narrow>
      <p>
        {onlyPlayers}{' '}
        {!wasPlaying &&
          t(
            'You may have handed your seat over, or the link may be wrong.',
            'Возможно, вы передали своё место или в ссылке ошибка.',
          )}
      </p>
      <div className="row">
        <Link href="/" className="button primary">
          {t('My games', 'Мои игры')}
        </Link>
        {!wasPlaying && <Link href={signIn}>{t('Sign in as someone else', 'Войти под другим именем')}</Link>}
      </div>
    </Page>
  )
}
