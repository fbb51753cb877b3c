import type { ReactNode } from 'react'
import { Redirect, useLocation, useParams } from 'wouter'
import { hasCode, request } from '../api/request'
import { useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import { Closed } from '../join/Closed'
import { JoinForm } from '../join/JoinForm'
import { t } from '../language/language'
import { Loaded } from '../ui/Loaded'
import { Page } from '../ui/Page'
import { Panel } from '../ui/Panel'
import { UserLink } from '../ui/UserLink'
import { LeagueTerms } from './LeagueTerms'
import { SignInOffer } from './SignInOffer'

const INVITATION = graphql(`
  query LeagueInvite($code: String!) {
    leagueInvitation(code: $code) {
      leagueId
      name
      status
      round
      rounds
      memberCount
      myStatus
      seatCount
      bots
      botLevel
      rated
      figureCount
      organiser {
        id
        name
        isBot
      }
      replaces {
        id
        name
        isBot
      }
      title {
        id
        name
      }
      options {
        circle
        circles
      }
      clock {
        ...Pace
      }
      figures {
        ...ChangedFigure
      }
    }
  }
`)

const JOIN = graphql(`
  mutation JoinLeague($invite: String!) {
    joinLeague(input: { invite: $invite }) {
      id
    }
  }
`)

export function JoinLeaguePage(): ReactNode {
  const { code } = useParams<{ code: string }>()
  const [, navigate] = useLocation()
  // Registering changes the query's key. Keep the previous data, so that the form stays mounted.
  const query = useQuery(INVITATION, { code }, { keepPreviousData: true })
  const invitation = query.data?.leagueInvitation

  async function join(): Promise<void> {
    navigate(`/leagues/${(await request(JOIN, { invite: code })).joinLeague.id}`, { replace: true })
  }

  if (invitation?.myStatus) return <Redirect to={`/leagues/${invitation.leagueId}`} replace />
  return (
    <Page title={t('You are invited to a league', 'Вас приглашают в лигу')} narrow>
      {hasCode(query.error, 'NOT_FOUND') ? (
        <Closed>
          {t('This link is wrong, or no longer good.', 'Ссылка неверна или больше не действует.')}
        </Closed>
      ) : (
        <Loaded query={query}>
          {({ leagueInvitation: league }) =>
            league && (
              <Panel title={league.name} colour="red">
                <LeagueTerms league={league} />
                {league.replaces && (
                  <p className="notice">
                    {t('You would play in place of', 'Вы будете играть вместо участника')}{' '}
                    <UserLink user={league.replaces} />.
                  </p>
                )}
                {league.status === (league.replaces ? 'ACTIVE' : 'OPEN') ? (
                  <JoinForm invite={code} action={t('Join the league', 'Вступить в лигу')} onJoin={join} />
                ) : (
                  <>
                    <Closed>
                      {t('This league takes no more members.', 'В эту лигу больше не принимают.')}
                    </Closed>
                    <SignInOffer leagueId={league.leagueId} />
                  </>
                )}
              </Panel>
            )
          }
        </Loaded>
      )}
    </Page>
  )
}
