import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useQuery } from '../api/useQuery'
import { useSubscription } from '../api/useSubscription'
import { graphql } from '../generated'
import { t } from '../language/language'
import { Pager, usePaging } from '../ui/Pager'
import { Panel } from '../ui/Panel'
import { Problem } from '../ui/Problem'
import { GameList, isEmpty } from './GameList'
import { GameProgress } from './GameProgress'

const MY_GAMES = graphql(`
  query MyGames($after: String) {
    myGames(first: 12, after: $after) {
      ...GameList
    }
  }
`)

const MY_TURN = graphql(`
  subscription MyTurn {
    myTurn {
      id
    }
  }
`)

/** The reader's games, those awaiting their move first. Renders nothing if there are none. */
export function MyGames({ userId }: { userId: string }): ReactNode {
  const paging = usePaging()
  const { data, error, mutate } = useQuery(
    MY_GAMES,
    { after: paging.after },
    { refreshInterval: 60_000, keepPreviousData: true },
  )
  useSubscription(MY_TURN, {}, { onData: () => void mutate() })

  if (!data || (isEmpty(data.myGames) && !paging.after)) return <Problem error={error} />
  return (
    <Panel
      title={t('My games', 'Мои игры')}
      aside={<Link href={`/users/${userId}`}>{t('My profile', 'Мой профиль')}</Link>}
    >
      <Problem error={error} />
      <GameList games={data.myGames}>{(game) => <GameProgress game={game} />}</GameList>
      <Pager paging={paging} pageInfo={data.myGames.pageInfo} />
    </Panel>
  )
}
