import { useEffect } from 'react'
import { type Query, useQuery } from '../api/useQuery'
import { useSubscription } from '../api/useSubscription'
import type { GameNowQuery, LiveGameFragment } from '../generated/graphql'
import { CHANGES, GAME } from './operations'

const POLL_MS = 5_000

export interface Connection {
  /** Whether live updates are down, and the game is being polled instead. */
  dropped: boolean
  /** Takes the game from a reply, unless a later move is already shown. */
  show: (game: LiveGameFragment) => void
  refresh: () => Promise<unknown>
}

/** The subscription begins with the game as it is, so nothing is missed across a dropped connection. */
export function useLiveGame(id: string): { query: Query<GameNowQuery>; connection: Connection } {
  const query = useQuery(GAME, { id }, { keepPreviousData: true })
  const { data, mutate } = query

  function show(game: LiveGameFragment): void {
    void mutate((shown) => (shown?.game && shown.game.seq > game.seq ? shown : { game }), {
      revalidate: false,
    })
  }

  const { dropped } = useSubscription(CHANGES, data ? { id } : null, {
    onData: ({ gameChanged }) => show(gameChanged),
  })

  useEffect(() => {
    if (!dropped) return
    // Poll at once too: the server also ends the subscription of a player who has handed over their seat.
    void mutate()
    const timer = setInterval(() => void mutate(), POLL_MS)
    return () => clearInterval(timer)
  }, [dropped, mutate])

  return { query, connection: { dropped, show, refresh: () => mutate() } }
}
