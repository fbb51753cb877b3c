import { useEffect, useState } from 'react'
import { request } from '../../api/request'
import { graphql } from '../../generated'
import type { LoggedMoveFragment } from '../../generated/graphql'
import { useLanguage } from '../../language/language'

const PAGE = 100
const RETRY_MS = 3_000

graphql(`
  fragment LoggedMove on Move {
    seq
    seat
    source
    story
    storyEvents
    events {
      ...PlayedEvent
      ...TitleEvent
    }
  }
`)

const MOVES = graphql(`
  query LogPage($id: ID!, $after: String!, $first: Int!) {
    game(id: $id) {
      moves(after: $after, first: $first) {
        nodes {
          ...LoggedMove
        }
      }
    }
  }
`)

export interface Log {
  /** An unbroken run of moves, up to the latest once it has loaded. */
  moves: LoggedMoveFragment[]
  /** Null when the first move is already there. */
  showEarlier: (() => void) | null
  /** Loads the moves from this one on. */
  reach: (seq: number) => void
}

/** Moves never change, so only those that are missing at either end are fetched. */
export function useLog(id: string, seq: number): Log {
  const language = useLanguage()
  const [oldest, setOldest] = useState(Math.max(1, seq - PAGE + 1))
  const [held, setHeld] = useState({ language, moves: [] as LoggedMoveFragment[] })
  const [failures, setFailures] = useState(0)
  const moves = held.language === language ? held.moves : []
  const head = moves[0]?.seq ?? oldest
  const tail = moves.at(-1)?.seq ?? oldest - 1
  const earlier = Math.min(PAGE, head - oldest)
  const [after, first] = earlier > 0 ? [head - 1 - earlier, earlier] : [tail, tail < seq ? PAGE : 0]

  useEffect(() => {
    if (first === 0) return
    let isWanted = true
    let retry: number | undefined
    request(MOVES, { id, after: String(after), first }).then(
      ({ game }) => {
        if (!isWanted) return
        setHeld((before) => {
          const all = [...(before.language === language ? before.moves : []), ...(game?.moves.nodes ?? [])]
          return { language, moves: all.sort((one, other) => one.seq - other.seq) }
        })
      },
      () => (retry = setTimeout(() => setFailures(failures + 1), RETRY_MS)),
    )
    return () => {
      isWanted = false
      clearTimeout(retry)
    }
  }, [id, language, after, first, failures])

  const reach = (from: number): void => setOldest(Math.max(1, Math.min(oldest, from)))
  return { moves, reach, showEarlier: head > 1 ? () => reach(head - PAGE) : null }
}
