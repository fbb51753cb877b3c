import { createContext, type ReactNode, use, useEffect, useState } from 'react'
import { useSession } from '../api/session'
import { useSubscription } from '../api/useSubscription'
import { graphql } from '../generated'
import { showCount } from './tab'

const WAITING = graphql(`
  subscription WaitingGames {
    waitingGamesChanged {
      gameIds
    }
  }
`)

const NONE: readonly string[] = []
const WaitingContext = createContext(NONE)

/** The ids of the games that wait for the user, the most urgent first. */
export function useWaitingGames(): readonly string[] {
  return use(WaitingContext)
}

/** Follows the games that wait, once for the whole page, and shows their number on the tab. */
export function WaitingGames({ children }: { children: ReactNode }): ReactNode {
  const userId = useSession()?.user.id
  const [heard, setHeard] = useState({ userId, gameIds: NONE })
  useSubscription(WAITING, userId ? {} : null, {
    onData: ({ waitingGamesChanged: { gameIds } }) => setHeard({ userId, gameIds }),
  })
  const gameIds = heard.userId === userId ? heard.gameIds : NONE
  useEffect(() => showCount(gameIds.length), [gameIds.length])
  return <WaitingContext value={gameIds}>{children}</WaitingContext>
}
