import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { t } from '../language/language'
import { Unreachable } from '../lobby/Unreachable'
import { Page } from '../ui/Page'
import { Panel } from '../ui/Panel'
import { UserLink } from '../ui/UserLink'
import { KeepSeat } from './KeepSeat'
import { endKeepSeatOffer } from './KeepSeatOffer'
import { OrdersChoice } from './OrdersChoice'

interface Props {
  gameId: string
  /** By seat; null for a bot. */
  players: ({ id: string; name: string; isBot: boolean } | null)[]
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
      <KeepSeat onLinkMade={endKeepSeatOffer} />
      {others.length > 0 && (
        <Panel title={t('With you at the table', 'С вами за столом')}>
          <ul className="plain stack">
            {others.map(({ seat, ...user }) => (
              <li key={user.id}>
                <UserLink user={user} /> <Unreachable gameId={gameId} seat={seat} />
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
