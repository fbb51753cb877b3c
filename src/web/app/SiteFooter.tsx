import type { ReactNode } from 'react'
import { useSession } from '../api/session'
import { ThemeChoice } from './ThemeChoice'

/** For visitors, who have no settings page. */
export function SiteFooter(): ReactNode {
  if (useSession()) return null
  return (
    <footer className="site-footer">
      <ThemeChoice />
    </footer>
  )
}
