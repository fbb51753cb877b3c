import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { t } from '../language/language'
import { Page } from '../ui/Page'

export function Seated({ gameId }: { gameId: string }): ReactNode {
  return (
    <Page title={t('The seat is yours', 'Место за вами')} narrow>
      <Link href={`/games/${gameId}`} className="button primary" autoFocus>
        {t('Go to the game', 'Перейти к игре')}
      </Link>
    </Page>
  )
}
