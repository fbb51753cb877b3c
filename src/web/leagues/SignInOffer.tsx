import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useSession } from '../api/session'
import { t } from '../language/language'

/** For a member who has opened a league's link on a device where they are signed out. */
export function SignInOffer({ leagueId }: { leagueId: string }): ReactNode {
  if (useSession()) return null
  return (
    <Link href={`/sign-in?next=/leagues/${leagueId}`}>
      {t('Already a member? Sign in', 'Уже участвуете? Войдите')}
    </Link>
  )
}
