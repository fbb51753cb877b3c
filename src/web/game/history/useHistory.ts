import { useEffect, useState } from 'react'
import { useQuery } from '../../api/useQuery'
import { graphql } from '../../generated'
import type { GameAsOfQuery, LoggedMoveFragment } from '../../generated/graphql'

/** A move is fetched only once the slider has rested on it for this long. */
const DEBOUNCE_MS = 120

const AS_OF = graphql(`
  query GameAsOf($id: ID!, $seq: Int!, $next: String!) {
    game(id: $id) {
      asOf(seq: $seq) {
        seq
        circle
        seats {
          ...Seat
        }
        state {
          ...TitleState
        }
      }
      moves(before: $next, last: 12) {
        nodes {
          ...LoggedMove
        }
      }
    }
  }
`)

export type Past = NonNullable<GameAsOfQuery['game']>['asOf'] & { moves: LoggedMoveFragment[] }

export interface History {
  /** The move that is chosen; null for the present. */
  seq: number | null
  past: Past | null
  error: unknown
  goTo: (seq: number | null) => void
}

export function useHistory(id: string): History {
  const [seq, goTo] = useState<number | null>(null)
  const [asked, setAsked] = useState(seq)
  useEffect(() => {
    const timer = setTimeout(() => setAsked(seq), DEBOUNCE_MS)
    return () => clearTimeout(timer)
  }, [seq])

  const variables = asked === null ? null : { id, seq: asked, next: String(asked + 1) }
  const { data, error } = useQuery(AS_OF, variables, { keepPreviousData: true, revalidateOnFocus: false })
  const game = seq !== null && asked !== null ? data?.game : null
  return { seq, past: game ? { ...game.asOf, moves: game.moves.nodes } : null, error, goTo }
}
