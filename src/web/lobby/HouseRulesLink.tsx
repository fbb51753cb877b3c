import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { t } from '../language/language'

/** Stands in a list for the button that joins a game with changed figures, so that nobody joins without seeing them. */
export function HouseRulesLink({ gameId }: { gameId: string }): ReactNode {
  return (
    <Link className="button" href={`/games/${gameId}`}>
      {t('See the house rules', 'Посмотреть правила')}
    </Link>
  )
}
