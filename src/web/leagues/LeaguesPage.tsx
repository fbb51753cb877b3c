import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useSession } from '../api/session'
import { useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import { t } from '../language/language'
import { CoverArt } from '../lobby/CoverArt'
import { GameList, isEmpty } from '../lobby/GameList'
import { Loaded } from '../ui/Loaded'
import { Page } from '../ui/Page'
import { Pager, usePaging } from '../ui/Pager'
import { Panel } from '../ui/Panel'
import { membersText, progressText, tableStatusText } from './words'

const MY_LEAGUES = graphql(`
  query MyLeagues($after: String) {
    myLeagues(first: 10, after: $after) {
      nodes {
        id
        name
        status
        round
        rounds
        memberCount
        title {
          id
          name
        }
        organiser {
          id
        }
      }
      pageInfo {
        ...Onward
      }
    }
  }
`)

const MY_TABLES = graphql(`
  query MyTables($after: String) {
    myTables(first: 6, after: $after) {
      ...GameList
    }
  }
`)

export function LeaguesPage(): ReactNode {
  const me = useSession()?.user.id
  return (
    <Page title={t('Leagues', 'Лиги')}>
      <p>
        {t(
          'A league is several rounds of games among the same people. The site seats the tables and keeps the standings. Members join by the organiser’s link.',
          'Лига — это несколько туров для одной компании. Сайт сам рассаживает игроков и ведёт таблицу. В лигу вступают по ссылке от организатора.',
        )}
      </p>
      <div className="row">
        <Link href="/leagues/new" className="button primary">
          {t('New league', 'Новая лига')}
        </Link>
        <Link href="/tables/new" className="button">
          {t('One table for others', 'Один стол для других')}
        </Link>
      </div>
      {me && <MyLeagues me={me} />}
      {me && <MyTables />}
    </Page>
  )
}

function MyLeagues({ me }: { me: string }): ReactNode {
  const paging = usePaging()
  const query = useQuery(MY_LEAGUES, { after: paging.after }, { keepPreviousData: true })
  return (
    <Panel title={t('My leagues', 'Мои лиги')} colour="red">
      <Loaded query={query}>
        {({ myLeagues: { nodes, pageInfo } }) => (
          <>
            {nodes.length === 0 && (
              <p className="faint">
                {t('You are in no league yet.', 'Вы пока не состоите ни в одной лиге.')}
              </p>
            )}
            <ul className="plain game-list">
              {nodes.map((league) => (
                <li key={league.id} className="game-card">
                  <CoverArt title={league.title.id} />
                  <div className="stack">
                    <h3>
                      <Link href={`/leagues/${league.id}`}>{league.name}</Link>
                    </h3>
                    <p>{progressText(league)}</p>
                    <p className="faint">
                      {league.title.name} · {membersText(league.memberCount)}
                      {league.organiser.id === me && ` · ${t('you organise it', 'вы организатор')}`}
                    </p>
                  </div>
                </li>
              ))}
            </ul>
            <Pager paging={paging} pageInfo={pageInfo} />
          </>
        )}
      </Loaded>
    </Panel>
  )
}

function MyTables(): ReactNode {
  const paging = usePaging()
  const { data } = useQuery(MY_TABLES, { after: paging.after }, { keepPreviousData: true })
  if (!data || isEmpty(data.myTables)) return null
  return (
    <Panel title={t('Tables that I run', 'Столы, которые я веду')} colour="blue">
      <GameList games={data.myTables}>
        {({ status }) => <span className="stamp">{tableStatusText(status)}</span>}
      </GameList>
      <Pager paging={paging} pageInfo={data.myTables.pageInfo} />
    </Panel>
  )
}
