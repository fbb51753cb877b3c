import { useEffect, useState } from 'react'
import { useQuery } from '../../api/useQuery'
import { graphql } from '../../generated'
import type { LoggedMoveFragment } from '../../generated/graphql'
import type { Snapshot } from '../playback/usePlayback'

/** A move is fetched only once the slider has rested on it for this long. */
const DEBOUNCE_MS = 120

graphql(`
  fragment Snapshot on Moment {
    seq
    circle
    seats {
      ...Seat
    }
    state {
      ...TitleState
    }
  }
`)

const AS_OF = graphql(`
  query GameAsOf($id: ID!, $seq: Int!, $next: String!) {
    game(id: $id) {
      asOf(seq: $seq) {
        ...Snapshot
      }
      moves(before: $next, last: 12) {
        nodes {
          ...LoggedMove
        }
      }
    }
  }
`)

export type Past = Snapshot & { moves: LoggedMoveFragment[] }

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
  const past = game?.asOf.state ? { ...game.asOf, state: game.asOf.state, moves: game.moves.nodes } : null
  return { seq, past, error, goTo }
}
