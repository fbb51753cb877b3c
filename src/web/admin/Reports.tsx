import { type ReactNode, useState } from 'react'
import { graphql } from '../generated'
import type { QueuedReportFragment, ReportStatus } from '../generated/graphql'
import { dateTime } from '../language/format'
import { t } from '../language/language'
import { reportKinds } from '../safety/words'
import { Select } from '../ui/fields'
import { Loaded } from '../ui/Loaded'
import { Pager, usePaging } from '../ui/Pager'
import { Panel } from '../ui/Panel'
import { UserLink } from '../ui/UserLink'
import { Action } from './Action'
import { GameLink } from './GameLink'
import { useAdminQuery } from './operator'
import { Suspension } from './Suspension'

graphql(`
  fragment QueuedReport on AdminReport {
    id
    kind
    note
    status
    createdAt
    upheldReports
    messageNumber
    reporter {
      id
      name
      isBot
    }
    user {
      id
      name
      isBot
      suspendedAt
    }
    game {
      ...LabelledGame
    }
    chat {
      number
      text
      at
      author {
        id
        name
        isBot
      }
    }
  }
`)

const REPORTS = graphql(`
  query AdminReports($status: ReportStatus, $after: String) {
    admin {
      reports(status: $status, first: 10, after: $after) {
        nodes {
          ...QueuedReport
        }
        pageInfo {
          ...Onward
        }
      }
    }
  }
`)

const RESOLVE = graphql(`
  mutation ResolveReport($input: ResolveReportInput!) {
    resolveReport(input: $input) {
      id
    }
  }
`)

export function Reports({ onChange }: { onChange: () => Promise<unknown> }): ReactNode {
  const [status, setStatus] = useState<ReportStatus>('OPEN')
  const paging = usePaging({ status })
  const query = useAdminQuery(REPORTS, { status, after: paging.after })
  const reload = (): Promise<unknown> => Promise.all([query.mutate(), onChange()])
  return (
    <>
      <div className="row">
        <Select
          label={t('Show', 'Показать')}
          value={status}
          onChange={setStatus}
          options={[
            ['OPEN', t('Waiting', 'Ждут решения')],
            ['UPHELD', t('Upheld', 'Подтверждённые')],
            ['DISMISSED', t('Dismissed', 'Отклонённые')],
          ]}
        />
      </div>
      <Loaded query={query}>
        {({ admin }) =>
          admin && (
            <>
              {admin.reports.nodes.length === 0 && <p className="faint">{t('None.', 'Пусто.')}</p>}
              {admin.reports.nodes.map((report) => (
                <Report key={report.id} report={report} onDone={reload} />
              ))}
              <Pager paging={paging} pageInfo={admin.reports.pageInfo} />
            </>
          )
        }
      </Loaded>
    </>
  )
}

function Report({ report, onDone }: { report: QueuedReportFragment; onDone: () => unknown }): ReactNode {
  const { id: reportId, kind, user, reporter, game, note, upheldReports } = report
  const resolution = (name: string, upheld: boolean): ReactNode => (
    <Action name={name} mutation={RESOLVE} input={{ reportId, upheld }} onDone={onDone}>
      <p>
        {t(
          'The report leaves the queue. Nobody is told or suspended by this.',
          'Жалоба уйдёт из очереди. Это никого не уведомит и не заблокирует.',
        )}
      </p>
    </Action>
  )
  return (
    <Panel title={reportKinds().find(([each]) => each === kind)?.[1] ?? kind}>
      <p>
        {t('About', 'На игрока')}{' '}
        <b>
          <UserLink user={user} />
        </b>{' '}
        {user.suspendedAt && <span className="stamp red">{t('Suspended', 'Заблокирован')}</span>}{' '}
        {upheldReports > 0 && (
          <span className="stamp">
            {t('Reports upheld', 'Подтверждено жалоб')}: {upheldReports}
          </span>
        )}
        <br />
        <small>
          {t('From', 'От игрока')} <UserLink user={reporter} /> · {dateTime(report.createdAt)}
          {game && ' · '}
          {game && <GameLink game={game} />}
        </small>
      </p>
      {note && <p className="notice reported-text">{note}</p>}
      <Excerpt report={report} />
      <div className="row">
        <Suspension user={user} onDone={onDone} />
        {report.status === 'OPEN' && resolution(t('Uphold', 'Подтвердить'), true)}
        {report.status === 'OPEN' && resolution(t('Dismiss', 'Отклонить'), false)}
      </div>
    </Panel>
  )
}

/** The reported user's messages are marked, and the one that the reporter pointed at is stamped. */
function Excerpt({ report: { chat, user, messageNumber } }: { report: QueuedReportFragment }): ReactNode {
  return chat.map(({ number, author, text, at }) => (
    <div key={number} className={author.id === user.id ? 'excerpt reported' : 'excerpt'}>
      <b>
        <UserLink user={author} />
      </b>{' '}
      <small>{dateTime(at)}</small>{' '}
      {number === messageNumber && <span className="stamp red">{t('Reported', 'Жалоба')}</span>}
      <p className="reported-text">{text}</p>
    </div>
  ))
}
