import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { t } from '../language/language'

/** Says why a link gives no seat. */
export function Closed({ children }: { children: string }): ReactNode {
  return (
    <p className="notice">
      {children} <Link href="/">{t('Find another game', 'Найти другую игру')}</Link>
    </p>
  )
}
