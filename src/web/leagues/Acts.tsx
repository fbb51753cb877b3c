import type { ReactNode } from 'react'
import { useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import type { OrganiserActsFragment } from '../generated/graphql'
import { dateTime, duration } from '../language/format'
import { t } from '../language/language'
import { Loaded } from '../ui/Loaded'
import { Pager, usePaging } from '../ui/Pager'
import { UserLink } from '../ui/UserLink'
import { REFRESH_MS } from './operations'

graphql(`
  fragment OrganiserActs on OrganiserActConnection {
    nodes {
      id
      kind
      at
      round
      table
      seconds
      user {
        id
        name
        isBot
      }
      replacement {
        id
        name
        isBot
      }
    }
    pageInfo {
      ...Onward
    }
  }
`)

const ACTS = graphql(`
  query LeagueActs($id: ID!, $after: String) {
    league(id: $id) {
      organiserActs(after: $after) {
        ...OrganiserActs
      }
    }
  }
`)

export function LeagueActs({ leagueId }: { leagueId: string }): ReactNode {
  const paging = usePaging()
  const query = useQuery(ACTS, { id: leagueId, after: paging.after }, { refreshInterval: REFRESH_MS })
  return (
    <Loaded query={query}>
      {({ league }) => league && <Acts acts={league.organiserActs} paging={paging} />}
    </Loaded>
  )
}

export function Acts({
  acts,
  paging,
}: {
  acts: OrganiserActsFragment
  paging: ReturnType<typeof usePaging>
}): ReactNode {
  if (acts.nodes.length === 0)
    return <p className="faint">{t('The organiser has not stepped in.', 'Организатор не вмешивался.')}</p>
  return (
    <>
      <ul className="ruled">
        {acts.nodes.map((act) => (
          <li key={act.id}>
            <p>{actText(act)}</p>
            <small>
              {dateTime(act.at)}
              {act.round !== null &&
                t(` · round ${act.round}, table ${act.table}`, ` · тур ${act.round}, стол ${act.table}`)}
            </small>
          </li>
        ))}
      </ul>
      <Pager paging={paging} pageInfo={acts.pageInfo} />
    </>
  )
}

function actText({ kind, user, replacement, seconds }: OrganiserActsFragment['nodes'][number]): ReactNode {
  const name = user ? <UserLink user={user} /> : t('everyone who was to move', 'все, чей был ход')
  const time = duration(seconds ?? 0)
  return {
    DEADLINE_EXTENDED: (
      <>
        {t('The organiser gave', `Организатор продлевает срок (+${time}):`)} {name}
        {t(` ${time} more.`, '.')}
      </>
    ),
    TABLE_ENDED: t(
      'The organiser ended the game with no result.',
      'Организатор прекращает партию без результата.',
    ),
    TABLE_SCORED: t(
      'The organiser ended the game, and its places counted as they stood.',
      'Организатор прекращает партию и засчитывает места по текущему положению.',
    ),
    MEMBER_REMOVED: (
      <>
        {t('The organiser removed', 'Организатор исключает участника:')} {name}.
      </>
    ),
    MEMBER_REPLACED: (
      <>
        {replacement && <UserLink user={replacement} />} {t('replaced', 'играет вместо участника')} {name}.
      </>
    ),
  }[kind]
}
