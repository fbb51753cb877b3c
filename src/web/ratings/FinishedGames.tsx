import type { ReactNode } from 'react'
import { useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import { dateTime } from '../language/format'
import { t } from '../language/language'
import { GameList, isEmpty } from '../lobby/GameList'
import { GameProgress } from '../lobby/GameProgress'
import { Loaded } from '../ui/Loaded'
import { Pager, usePaging } from '../ui/Pager'
import { Panel } from '../ui/Panel'

const GAMES = graphql(`
  query FinishedGames($userId: ID!, $after: String) {
    userById(userId: $userId) {
      finishedGames(first: 10, after: $after) {
        ...GameList
      }
    }
  }
`)

export function FinishedGames({ userId }: { userId: string }): ReactNode {
  const paging = usePaging({ userId })
  const query = useQuery(GAMES, { userId, after: paging.after })
  return (
    <Panel title={t('Finished public games', 'Сыгранные открытые партии')}>
      <Loaded query={query}>
        {({ userById: user }) =>
          !user || isEmpty(user.finishedGames) ? (
            <p className="faint">
              {t('None yet. Private games are not shown.', 'Пока нет. Партии для своих не показываются.')}
            </p>
          ) : (
            <>
              <GameList games={user.finishedGames}>
                {(game) => (
                  <>
                    <GameProgress
                      game={game}
                      seat={game.seats.findIndex((seat) => seat.user?.id === userId)}
                    />
                    {game.finishedAt && <small>{dateTime(game.finishedAt)}</small>}
                  </>
                )}
              </GameList>
              <Pager paging={paging} pageInfo={user.finishedGames.pageInfo} />
            </>
          )
        }
      </Loaded>
    </Panel>
  )
}
