import type { ReactNode } from 'react'
import { t } from '../language/language'
import { Page } from '../ui/Page'
import { QuickStart } from './QuickStart'

export function HomePage(): ReactNode {
  return (
    <Page title={t('Six games of the first capitalists', 'Шесть игр первых капиталистов')}>
      <QuickStart />
    </Page>
  )
}
