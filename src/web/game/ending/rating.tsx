import type { ReactNode } from 'react'
import { useQuery } from '../../api/useQuery'
import { graphql } from '../../generated'
import { t } from '../../language/language'
import { RatingChange } from '../../ratings/RatingChange'
import { useGameContext } from '../context'

const CHANGES = graphql(`
  query RatingChanges($id: ID!) {
    game(id: $id) {
      ratingChanges {
        ...RatingChange
      }
    }
  }
`)

const POLL_MS = 2_000

/** What the game did to a seat's rating. A worker rates it moments after its end, so this asks until it has. */
export function SeatRating({ seat }: { seat: number }): ReactNode {
  const { id, rated, status } = useGameContext().game
  const { data } = useQuery(CHANGES, rated && status === 'FINISHED' ? { id } : null, {
    refreshInterval: untilRated,
  })
  return <RatingChange changes={data?.game?.ratingChanges ?? []} seat={seat} />
}

function untilRated(data?: { game: { ratingChanges: unknown[] } | null }): number {
  return data?.game?.ratingChanges.length ? 0 : POLL_MS
}

/** Why the game does not count towards ratings, if it does not. */
export function WhyUnrated({ className = 'faint' }: { className?: string }): ReactNode {
  const { unratedReasonText } = useGameContext().game
  if (!unratedReasonText) return null
  return (
    <p className={className}>
      <strong>{t('Unrated.', 'Без рейтинга.')}</strong> {unratedReasonText}
    </p>
  )
}
