import type { ReactNode } from 'react'
import { Link, useParams } from 'wouter'
import { hasCode } from '../api/request'
import { useQuery } from '../api/useQuery'
import { NotFound } from '../app/NotFound'
import { graphql } from '../generated'
import type { PlayerProfileQuery } from '../generated/graphql'
import { counted, language, t } from '../language/language'
import { PersonActions } from '../safety/PersonActions'
import { Loaded } from '../ui/Loaded'
import { Page } from '../ui/Page'
import { Panel } from '../ui/Panel'
import { BotMark } from '../ui/UserLink'
import { FinishedGames } from './FinishedGames'
import { scoreText } from './RatingChange'
import { provisionalNote } from './words'

const PROFILE = graphql(`
  query PlayerProfile($userId: ID!) {
    titles {
      id
      name
    }
    userById(userId: $userId) {
      id
      name
      isBot
      ratings {
        title
        score
        games
        wins
        provisional
        establishedRank
      }
      punctuality {
        inTime
        missed
      }
    }
  }
`)

type Profile = NonNullable<PlayerProfileQuery['userById']>

export function ProfilePage(): ReactNode {
  const { id: userId } = useParams<{ id: string }>()
  const query = useQuery(PROFILE, { userId })
  if (hasCode(query.error, 'NOT_FOUND')) return <NotFound />
  return (
    <Page title={query.data?.userById?.name ?? t('Player', 'Игрок')} narrow>
      <Loaded query={query}>
        {({ titles, userById: user }) =>
          user && (
            <>
              {user.isBot && (
                <p>
                  {t(
                    'A program plays this account. It is ranked among bots.',
                    'За эту учётную запись играет программа. Её место — в рейтинге ботов.',
                  )}
                  <BotMark user={user} />
                </p>
              )}
              <Punctuality {...user.punctuality} />
              <PersonActions user={user} />
              <Ratings ratings={user.ratings} isBot={user.isBot} titles={titles} />
              <FinishedGames userId={user.id} />
            </>
          )
        }
      </Loaded>
    </Page>
  )
}

function Punctuality({ inTime, missed }: Profile['punctuality']): ReactNode {
  if (inTime + missed === 0)
    return (
      <p className="faint">{t('No moves in games with people yet.', 'Ходов в партиях с людьми пока нет.')}</p>
    )
  // Rounded down, so that only a player who has missed nothing shows 100%.
  const percent = Math.floor((100 * inTime) / (inTime + missed))
  return (
    <p>
      <strong>
        {t('Moves in time', 'Ходит вовремя')}:{' '}
        {(percent / 100).toLocaleString(language.get(), { style: 'percent' })}
      </strong>
      <br />
      <small>
        {t('In recent games with people', 'В последних партиях с людьми')}:{' '}
        {counted(inTime, ['move', 'moves'], ['ход', 'хода', 'ходов'])},{' '}
        {counted(missed, ['missed deadline', 'missed deadlines'], ['просрочка', 'просрочки', 'просрочек'])}.
      </small>
    </p>
  )
}

function Ratings({
  ratings,
  isBot,
  titles,
}: Pick<Profile, 'ratings' | 'isBot'> & Pick<PlayerProfileQuery, 'titles'>): ReactNode {
  return (
    <Panel title={t('Ratings', 'Рейтинг')}>
      {ratings.length === 0 ? (
        <p className="faint">{t('No rated games yet.', 'Рейтинговых партий пока нет.')}</p>
      ) : (
        <table className="ledger">
          <thead>
            <tr>
              <th>{t('Game', 'Игра')}</th>
              <th className="number">{t('Rating', 'Рейтинг')}</th>
              <th className="number">{t('Place', 'Место')}</th>
              <th className="number">{t('Won', 'Побед')}</th>
            </tr>
          </thead>
          <tbody>
            {ratings.map(({ title, score, games, wins, provisional, establishedRank }) => (
              <tr key={title}>
                <th scope="row">
                  <Link href={`/leaderboards?title=${title}${isBot ? '&of=bots' : ''}`}>
                    {titles.find(({ id }) => id === title)?.name ?? title}
                  </Link>
                </th>
                <td className="number figure">
                  {scoreText(score)}
                  {provisional && '?'}
                </td>
                <td className="number figure">{establishedRank ?? '—'}</td>
                <td className="number">{t(`${wins} of ${games}`, `${wins} из ${games}`)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {ratings.some(({ provisional }) => provisional) && <small>? — {provisionalNote()}</small>}
    </Panel>
  )
}
