import type { ReactNode } from 'react'
import { useSession } from '../api/session'
import { useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import type { TitleId } from '../generated/graphql'
import { t } from '../language/language'
import { Loaded } from '../ui/Loaded'
import { Pager, usePaging } from '../ui/Pager'
import { Panel } from '../ui/Panel'
import { UserLink } from '../ui/UserLink'
import { scoreText } from './RatingChange'
import { provisionalNote } from './words'
import './ratings.css'

const LEADERBOARD = graphql(`
  query Leaderboard($title: TitleId!, $provisional: Boolean!, $bots: Boolean!, $after: String) {
    leaderboard(title: $title, provisional: $provisional, bots: $bots, after: $after) {
      nodes {
        establishedRank
        score
        games
        wins
        user {
          id
          name
          isBot
        }
      }
      pageInfo {
        ...Onward
      }
    }
  }
`)

/** A title's established players with their places, or its provisional ones, who have none. */
export function Leaderboard(filters: { title: TitleId; provisional: boolean; bots: boolean }): ReactNode {
  const { provisional } = filters
  const paging = usePaging(filters)
  const query = useQuery(LEADERBOARD, { ...filters, after: paging.after })
  const me = useSession()?.user.id
  return (
    <Panel
      title={provisional ? t('Provisional', 'Предварительный рейтинг') : t('Established', 'Основной рейтинг')}
      colour={provisional ? undefined : 'red'}
    >
      {provisional && <small>{provisionalNote()}</small>}
      <Loaded query={query}>
        {({ leaderboard: { nodes, pageInfo } }) => (
          <>
            {nodes.length === 0 ? (
              <p className="faint">{t('Nobody yet.', 'Пока никого.')}</p>
            ) : (
              <table className="ledger leaderboard">
                <thead>
                  <tr>
                    {!provisional && <th aria-label={t('Place', 'Место')}>{t('#', '№')}</th>}
                    <th className="player">{t('Player', 'Игрок')}</th>
                    <th className="number">{t('Rating', 'Рейтинг')}</th>
                    <th className="number">{t('Won', 'Побед')}</th>
                  </tr>
                </thead>
                <tbody>
                  {nodes.map(({ user, establishedRank, score, games, wins }) => (
                    <tr key={user.id} aria-current={user.id === me}>
                      {!provisional && <td className="figure">{establishedRank}</td>}
                      <th scope="row">
                        <UserLink user={user} />
                      </th>
                      <td className="number figure">{scoreText(score)}</td>
                      <td className="number">{t(`${wins} of ${games}`, `${wins} из ${games}`)}</td>
                    </tr>
                  ))}
                </tbody>
              </table>
            )}
            <Pager paging={paging} pageInfo={pageInfo} />
          </>
        )}
      </Loaded>
    </Panel>
  )
}
