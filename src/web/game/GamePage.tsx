import type { ReactNode } from 'react'
import { hasCode } from '../api/request'
import { useSession } from '../api/session'
import { useQuery } from '../api/useQuery'
import { Lazy } from '../app/Lazy'
import { loadTitle } from '../titles'
import { Loaded } from '../ui/Loaded'
import { STATIC_DATA } from './operations'
import { GameScreen } from './GameScreen'
import { HiddenGame } from './HiddenGame'
import { useRecap } from './recap/useRecap'
import { useLiveGame } from './useLiveGame'
import { WaitingRoom } from './WaitingRoom'
import './game.css'

export function GamePage({ params: { id } }: { params: { id: string } }): ReactNode {
  // The key resets all state when the game or the user changes.
  return <Game key={`${id} ${useSession()?.user.id ?? ''}`} id={id} />
}

function Game({ id }: { id: string }): ReactNode {
  const printed = useQuery(STATIC_DATA, { id }, { keepPreviousData: true, revalidateOnFocus: false })
  const { query, connection } = useLiveGame(id)
  const recap = useRecap(id)
  const game = query.data?.game
  const staticData = printed.data?.game

  if (hasCode(query.error, 'NOT_FOUND'))
    return (
      <HiddenGame
        id={id}
        error={query.error}
        wasPlaying={game?.status === 'ACTIVE' && game.mySeat !== null}
      />
    )
  // The page waits for the recap too, which would otherwise push the board aside a moment later.
  if (!game || !staticData || recap.isLoading) {
    return (
      <main className="page">
        <Loaded query={{ data: undefined, error: query.error ?? printed.error }}>{() => null}</Loaded>
      </main>
    )
  }
  if (!game.state) return <WaitingRoom game={game} staticData={staticData} connection={connection} />
  const { state } = game
  const title = staticData.title.id
  return (
    <Lazy name={title} load={() => loadTitle(title)}>
      {(titleModule) => <GameScreen {...{ game, staticData, connection, state, recap, titleModule }} />}
    </Lazy>
  )
}
