import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { DeviceLink } from '../account/DeviceLink'
import { t } from '../language/language'
import { Unreachable } from '../lobby/Unreachable'
import { Channels } from '../notifications/Channels'
import { Page } from '../ui/Page'
import { Panel } from '../ui/Panel'
import { UserLink } from '../ui/UserLink'
import { OrdersChoice } from './OrdersChoice'

interface Props {
  gameId: string
  /** By seat; null for a bot. */
  players: ({ id: string; name: string } | null)[]
  me: string
}

/** Shown after joining: the choice of orders, how to be notified of a turn, and a link for signing in again. */
export function Seated({ gameId, players, me }: Props): ReactNode {
  const others = players.flatMap((player, seat) => (player && player.id !== me ? { ...player, seat } : []))
  return (
    <Page title={t('The seat is yours', 'Место за вами')} narrow>
      <Link href={`/games/${gameId}`} className="button primary" ref={takeFocus}>
        {t('Go to the game', 'Перейти к игре')}
      </Link>
      <OrdersChoice gameId={gameId} />
      <Channels />
      <Panel title={t('Keep your seat', 'Не потеряйте место')}>
        <p>
          {t(
            'This browser remembers you. To play from another, take a personal link or',
            'Этот браузер вас помнит. Чтобы играть с другого, возьмите личную ссылку или',
          )}{' '}
          <Link href="/settings/access">{t('set a password', 'задайте пароль')}</Link>.
        </p>
        <DeviceLink />
      </Panel>
      {others.length > 0 && (
        <Panel title={t('With you at the table', 'С вами за столом')}>
          <ul className="plain stack">
            {others.map(({ id, name, seat }) => (
              <li key={id}>
                <UserLink user={{ id, name }} /> <Unreachable gameId={gameId} seat={seat} />
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </Page>
  )
}

/** The form that had the focus is gone, and React's `autoFocus` does not work on links. */
function takeFocus(link: HTMLAnchorElement | null): void {
  link?.focus()
}
