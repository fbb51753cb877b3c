import { type Query, useQuery } from '../../api/useQuery'
import { graphql } from '../../generated'
import type { GameReviewQuery } from '../../generated/graphql'
import { useGameContext } from '../context'

const REVIEW = graphql(`
  query GameReview($id: ID!) {
    game(id: $id) {
      review {
        chances {
          round
          chances
        }
        turningPoints {
          seq
          round
          seat
          text
        }
        seats {
          seat
          luck
          choices
          rivals
          costliestChoices {
            seq
            round
            text
          }
        }
      }
    }
  }
`)

const POLL_MS = 2_000

const untilMade = (data?: GameReviewQuery): number => (data?.game?.review ? 0 : POLL_MS)

/** A worker makes the review moments after the end, so this asks until it has. */
export function useReview(): Query<GameReviewQuery> {
  const { id, status } = useGameContext().game
  return useQuery(REVIEW, status === 'FINISHED' ? { id } : null, {
    refreshInterval: untilMade,
    revalidateOnFocus: false,
  })
}
