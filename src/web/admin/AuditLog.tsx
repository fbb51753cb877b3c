import type { ReactNode } from 'react'
import { graphql } from '../generated'
import { dateTime } from '../language/format'
import { t } from '../language/language'
import { Loaded } from '../ui/Loaded'
import { Pager, usePaging } from '../ui/Pager'
import { UserLink } from '../ui/UserLink'
import { AuditedAction } from './AuditedAction'
import { useAdminQuery } from './operator'
import { Table } from './Table'

const AUDIT_LOG = graphql(`
  query AdminAuditLog($after: String) {
    admin {
      auditLog(after: $after) {
        nodes {
          id
          at
          via
          ...Audited
          reason
          completed
          admin {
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
  }
`)

export function AuditLog(): ReactNode {
  const paging = usePaging()
  const query = useAdminQuery(AUDIT_LOG, { after: paging.after })
  const means = (via: string): string =>
    via === 'commandLine' ? t('Command line', 'Командная строка') : t('Admin token', 'Токен администратора')

  return (
    <Loaded query={query}>
      {({ admin }) =>
        admin && (
          <>
            <Table
              title={t('Audit log', 'Журнал действий')}
              rows={admin.auditLog.nodes}
              keyOf={({ id }) => id}
              columns={[
                { name: t('When', 'Когда'), cell: ({ at }) => dateTime(at) },
                {
                  name: t('Who', 'Кто'),
                  cell: (entry) => (entry.admin ? <UserLink user={entry.admin} /> : means(entry.via)),
                },
                {
                  name: t('What', 'Что'),
                  kind: 'wide',
                  cell: (entry) => (
                    <p>
                      <AuditedAction entry={entry} />{' '}
                      {!entry.completed && (
                        <span className="stamp red">{t('Outcome unknown', 'Исход неизвестен')}</span>
                      )}
                    </p>
                  ),
                },
                { name: t('Why', 'Почему'), kind: 'wide', cell: ({ reason }) => reason },
              ]}
            />
            <Pager paging={paging} pageInfo={admin.auditLog.pageInfo} />
          </>
        )
      }
    </Loaded>
  )
}
