import type { ReactNode } from 'react'
import { Link, useParams } from 'wouter'
import { hasCode } from '../api/request'
import { useSession } from '../api/session'
import { useQuery } from '../api/useQuery'
import { Closed } from '../join/Closed'
import { KeepSeatOffer } from '../join/KeepSeatOffer'
import { t } from '../language/language'
import { Loaded } from '../ui/Loaded'
import { Page } from '../ui/Page'
import { Tabs } from '../ui/Tabs'
import { LeagueActs } from './Acts'
import { Entries } from './Entries'
import { LeagueActions } from './LeagueActions'
import { LeagueTerms } from './LeagueTerms'
import { LEAGUE, type LeagueProps, REFRESH_MS } from './operations'
import { SignInOffer } from './SignInOffer'
import { Standings } from './Standings'
import { Tables } from './Tables'
import './leagues.css'

export function LeaguePage(): ReactNode {
  const { id } = useParams<{ id: string }>()
  const me = useSession()?.user.id
  const query = useQuery(LEAGUE, { id }, { refreshInterval: REFRESH_MS })
  if (hasCode(query.error, 'NOT_FOUND'))
    return (
      <Page title={t('League', 'Лига')} narrow>
        <Closed>
          {t(
            'There is no such league, or it is for its members only.',
            'Такой лиги нет, или она видна только участникам.',
          )}
        </Closed>
        <SignInOffer leagueId={id} />
      </Page>
    )
  return (
    <Page title={query.data?.league?.name ?? t('League', 'Лига')}>
      <Loaded query={query}>
        {({ league }) => league && <League league={league} me={me} refresh={() => query.mutate()} />}
      </Loaded>
    </Page>
  )
}

function League(props: LeagueProps): ReactNode {
  const { league, me } = props
  const myTable = league.tables.find(
    ({ status, players }) => status === 'ACTIVE' && players.some(({ user }) => user.id === me),
  )
  return (
    <>
      <LeagueTerms league={league} />
      {myTable && (
        <div className="row">
          <Link href={`/games/${myTable.gameId}`} className="button primary">
            {t('Go to my table', 'К моему столу')}
          </Link>
        </div>
      )}
      {league.status === 'OPEN' && (league.myStatus !== null || league.organiser.id === me) && (
        <KeepSeatOffer as="notice" />
      )}
      {league.status === 'OPEN' && <Entries {...props} />}
      {league.round > 0 && (
        <Tabs
          label={t('The league', 'Лига')}
          tabs={[
            { id: 'standings', name: t('Standings', 'Таблица'), content: <Standings {...props} /> },
            { id: 'tables', name: t('Tables', 'Столы'), content: <Tables {...props} /> },
            { id: 'acts', name: t('Log', 'Журнал'), content: <LeagueActs leagueId={league.id} /> },
          ]}
        />
      )}
      <LeagueActions {...props} />
    </>
  )
}
