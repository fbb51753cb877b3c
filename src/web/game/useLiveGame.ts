import { useEffect, useMemo, useState } from 'react'
import { type Query, useQuery } from '../api/useQuery'
import { useSubscription } from '../api/useSubscription'
import type { GameNowQuery, LiveGameFragment } from '../generated/graphql'
import { withDealWarnings } from './deals/risks'
import { CHANGES, GAME } from './operations'

const POLL_MS = 5_000

export interface Connection {
  /** Whether live updates are down, and the game is being polled instead. */
  dropped: boolean
  /** How many changes the server has announced. Some, such as to limits, do not show in the game itself. */
  pushes: number
  /** Takes the game from a reply, unless a later move is already shown. */
  show: (game: LiveGameFragment) => void
  refresh: () => Promise<unknown>
}

interface LiveGame {
  query: Pick<Query<GameNowQuery>, 'data' | 'error'>
  connection: Connection
}

/** The subscription begins with the game as it is, so nothing is missed across a dropped connection. */
export function useLiveGame(id: string): LiveGame {
  const { data, error, mutate } = useQuery(GAME, { id }, { keepPreviousData: true })
  const [pushes, setPushes] = useState(0)
  const warned = useMemo(() => (data?.game ? { game: withDealWarnings(data.game) } : data), [data])

  function show(game: LiveGameFragment): void {
    void mutate((shown) => (shown?.game && shown.game.seq > game.seq ? shown : { game }), {
      revalidate: false,
    })
  }

  const { dropped } = useSubscription(CHANGES, data ? { id } : null, {
    onData({ gameChanged }) {
      show(gameChanged)
      setPushes((count) => count + 1)
    },
  })

  useEffect(() => {
    if (!dropped) return
    // Poll at once too: the server also ends the subscription of a player who has handed over their seat.
    void mutate()
    const timer = setInterval(() => void mutate(), POLL_MS)
    return () => clearInterval(timer)
  }, [dropped, mutate])

  return { query: { data: warned, error }, connection: { dropped, pushes, show, refresh: () => mutate() } }
}
