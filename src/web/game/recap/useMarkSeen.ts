import { useEffect } from 'react'
import { request } from '../../api/request'
import { graphql } from '../../generated'
import type { LiveGameFragment } from '../../generated/graphql'
import { useIsVisible } from '../../ui/useIsVisible'

/** Moves come in bursts, and one call covers a burst. */
const DEBOUNCE_MS = 500

const MARK_SEEN = graphql(`
  mutation MarkSeen($gameId: ID!, $seq: Int!) {
    markSeen(input: { gameId: $gameId, seq: $seq }) {
      id
    }
  }
`)

/** Tells the server how far a player has read, which also renews the turns that their orders may play. */
export function useMarkSeen({ id: gameId, mySeat }: LiveGameFragment, seq: number): void {
  const isReading = useIsVisible() && mySeat !== null
  useEffect(() => {
    if (!isReading) return
    // A refusal is not shown. A read-only session always gets one, and after any other the next move tries again.
    const timer = setTimeout(
      () => void request(MARK_SEEN, { gameId, seq }).catch(() => undefined),
      DEBOUNCE_MS,
    )
    return () => clearTimeout(timer)
  }, [gameId, seq, isReading])
}
