import type { ReactNode } from 'react'
import { request } from '../api/request'
import { graphql } from '../generated'
import { t } from '../language/language'
import { Confirm } from '../ui/Confirm'
import { Copyable } from '../ui/Copyable'
import { Panel } from '../ui/Panel'
import { TaskButton } from '../ui/TaskButton'
import { UserLink } from '../ui/UserLink'
import { MemberActions } from './MemberActions'
import type { LeagueProps } from './operations'

const START = graphql(`
  mutation StartLeague($leagueId: ID!) {
    startLeague(input: { leagueId: $leagueId }) {
      id
    }
  }
`)

const JOIN_OWN = graphql(`
  mutation JoinOwnLeague($invite: String!) {
    joinLeague(input: { invite: $invite }) {
      id
    }
  }
`)

/** A league before its start. */
export function Entries(props: LeagueProps): ReactNode {
  const { league, me, refresh } = props
  const { id: leagueId, invite, standings, myStatus } = league
  return (
    <Panel title={t('Members', 'Участники')} colour="red">
      {invite ? (
        <Copyable
          label={t('Invite link', 'Ссылка-приглашение')}
          value={`${location.origin}/leagues/join/${invite}`}
        />
      ) : (
        <p>
          {t(
            'The first round opens when the organiser starts the league.',
            'Первый тур начнётся, когда организатор запустит лигу.',
          )}
        </p>
      )}
      {invite && (
        <div className="row">
          {standings.length >= 2 && (
            <Confirm
              variant="usual"
              action={t('Start the league', 'Начать лигу')}
              onConfirm={() => request(START, { leagueId }).then(refresh)}
            >
              <p>
                {t(
                  'The games of round 1 begin at once, and nobody else can join.',
                  'Партии первого тура начнутся сразу, и вступить в лигу будет уже нельзя.',
                )}
              </p>
            </Confirm>
          )}
          {!myStatus && (
            <TaskButton onClick={() => request(JOIN_OWN, { invite }).then(refresh)}>
              {t('I will play too', 'Я тоже играю')}
            </TaskButton>
          )}
          {standings.length < 2 && (
            <small>{t('It takes two members to start.', 'Чтобы начать, нужны два участника.')}</small>
          )}
        </div>
      )}
      {standings.length === 0 && (
        <p className="faint">{t('Nobody has joined yet.', 'Пока никто не вступил.')}</p>
      )}
      <ul className="ruled">
        {standings.map((member) => (
          <li key={member.user.id} className="row apart">
            <span>
              <UserLink user={member.user} />{' '}
              {member.user.id === me && <span className="stamp">{t('you', 'вы')}</span>}
            </span>
            <MemberActions {...props} member={member} />
          </li>
        ))}
      </ul>
    </Panel>
  )
}
