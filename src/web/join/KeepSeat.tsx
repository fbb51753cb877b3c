import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { RecoveryLink } from '../account/RecoveryLink'
import { t } from '../language/language'
import { Channels } from '../notifications/Channels'

/** The two things that keep a seat: a way back in, and word of one's turn. */
export function KeepSeat({ onLinkMade }: { onLinkMade?: () => void }): ReactNode {
  return (
    <>
      <RecoveryLink onMade={onLinkMade} />
      <Channels />
      <p>
        {t('You can also', 'Можно также')}{' '}
        <Link href="/settings/access">
          {t('set a password, or sign in on another device', 'задать пароль или войти на другом устройстве')}
        </Link>
        .
      </p>
    </>
  )
}
