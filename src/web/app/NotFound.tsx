import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { t } from '../language/language'
import { Page } from '../ui/Page'

export function NotFound(): ReactNode {
  return (
    <Page title={t('No such page', 'Такой страницы нет')} narrow>
      <p>
        <Link href="/">{t('Back to the start', 'На главную')}</Link>
      </p>
    </Page>
  )
}
