import type { ReactNode } from 'react'
import { graphql } from '../generated'
import type { RatingChangeFragment } from '../generated/graphql'
import { language, t } from '../language/language'

graphql(`
  fragment RatingChange on RatingChange {
    seat
    before
    after
  }
`)

export function scoreText(score: number, signDisplay: 'negative' | 'exceptZero' = 'negative'): string {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 }
  return score.toLocaleString(language.get(), { ...digits, signDisplay }).replace('-', '−')
}

interface Props {
  changes: readonly RatingChangeFragment[]
  seat: number | null
}

/** A seat's rating after a game, and how the game changed it. Renders nothing if it did not count. */
export function RatingChange({ changes, seat }: Props): ReactNode {
  const change = changes.find((each) => each.seat === seat)
  if (!change) return null
  const { before, after } = change
  return (
    <span>
      {t('Rating', 'Рейтинг')} {scoreText(after)}{' '}
      <span className={after < before ? 'rating-change down' : 'rating-change up'}>
        ({scoreText(after - before, 'exceptZero')})
      </span>
    </span>
  )
}
