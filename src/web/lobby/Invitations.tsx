import type { ReactNode } from 'react'
import { useLocation } from 'wouter'
import { request } from '../api/request'
import { useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import { t } from '../language/language'
import { Pager, usePaging } from '../ui/Pager'
import { Panel } from '../ui/Panel'
import { TaskButton } from '../ui/TaskButton'
import { GameList, isEmpty } from './GameList'
import { HouseRulesLink } from './HouseRulesLink'
import { takeSeat } from './join'

const INVITATIONS = graphql(`
  query MyInvitations($after: String) {
    myInvitations(first: 6, after: $after) {
      ...GameList
    }
  }
`)

const DECLINE = graphql(`
  mutation TurnDownInvitation($gameId: ID!) {
    declineInvitation(input: { gameId: $gameId })
  }
`)

export function Invitations(): ReactNode {
  const paging = usePaging()
  const { data, mutate } = useQuery(INVITATIONS, { after: paging.after }, { refreshInterval: 30_000 })
  const [, navigate] = useLocation()

  if (!data || (isEmpty(data.myInvitations) && !paging.after)) return null
  return (
    <Panel title={t('Invitations', 'Приглашения')} colour="blue">
      <GameList games={data.myInvitations}>
        {({ id, figureCount }) => (
          <>
            {figureCount > 0 ? (
              <HouseRulesLink gameId={id} />
            ) : (
              <TaskButton onClick={() => takeSeat(id).then(() => navigate(`/games/${id}`))}>
                {t('Accept', 'Принять')}
              </TaskButton>
            )}
            <TaskButton onClick={() => request(DECLINE, { gameId: id }).then(() => mutate())}>
              {t('Decline', 'Отказаться')}
            </TaskButton>
          </>
        )}
      </GameList>
      <Pager paging={paging} pageInfo={data.myInvitations.pageInfo} />
    </Panel>
  )
}
