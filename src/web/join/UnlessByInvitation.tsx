import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useSignInHref } from '../account/useSignInHref'
import { useSession } from '../api/session'
import { useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import { t } from '../language/language'

const REGISTRATION = graphql(`
  query WhoMayRegister {
    registration
  }
`)

/** Offers what would open an account for a visitor, unless this server would refuse one who has no invite code. */
export function UnlessByInvitation({ children }: { children: ReactNode }): ReactNode {
  const session = useSession()
  const signIn = useSignInHref()
  const { data, error } = useQuery(REGISTRATION, session ? null : {})
  if (session || error || data?.registration === 'OPEN') return children
  if (!data) return null
  return (
    <p className="notice">
      {t(
        'New players come here by invitation. Ask a friend for the link to their game, or',
        'Новые игроки приходят сюда по приглашению. Попросите у друга ссылку на его партию или',
      )}{' '}
      <Link href={signIn}>{t('sign in', 'войдите')}</Link>.
    </p>
  )
}
