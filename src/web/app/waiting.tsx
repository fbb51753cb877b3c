import { createContext, type ReactNode, use, useEffect, useState } from 'react'
import { useSession } from '../api/session'
import { useSubscription } from '../api/useSubscription'
import { graphql } from '../generated'
import { showCount } from './tab'

const WAITING = graphql(`
  subscription WaitingGames {
    waitingGamesChanged {
      count
      gameIds
    }
  }
`)

const NONE = { count: 0, gameIds: [] as readonly string[] }
const WaitingContext = createContext(NONE)

/** How many games wait for the user, and the ids of the most urgent. */
export function useWaitingGames(): typeof NONE {
  return use(WaitingContext)
}

/** Follows the games that wait, once for the whole page, and shows their number on the tab. */
export function WaitingGames({ children }: { children: ReactNode }): ReactNode {
  const userId = useSession()?.user.id
  const [heard, setHeard] = useState({ userId, waiting: NONE })
  useSubscription(WAITING, userId ? {} : null, {
    onData: ({ waitingGamesChanged: waiting }) => setHeard({ userId, waiting }),
  })
  const waiting = heard.userId === userId ? heard.waiting : NONE
  useEffect(() => showCount(waiting.count), [waiting.count])
  return <WaitingContext value={waiting}>{children}</WaitingContext>
}
