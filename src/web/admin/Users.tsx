import { type ReactNode, useState } from 'react'
import { graphql } from '../generated'
import { dateTime } from '../language/format'
import { t } from '../language/language'
import { Check } from '../ui/fields'
import { Loaded } from '../ui/Loaded'
import { Pager, usePaging } from '../ui/Pager'
import { UserLink } from '../ui/UserLink'
import { AnnulGames } from './AnnulGames'
import { useAdminQuery } from './operator'
import { Search } from './Search'
import { Suspension } from './Suspension'
import { Table } from './Table'

const USERS = graphql(`
  query AdminUsers($search: String, $suspended: Boolean, $after: String) {
    admin {
      users(search: $search, suspended: $suspended, after: $after) {
        nodes {
          id
          name
          isBot
          createdAt
          isAdmin
          suspendedAt
        }
        pageInfo {
          ...Onward
        }
      }
    }
  }
`)

export function Users(): ReactNode {
  const [search, setSearch] = useState<string | null>(null)
  const [onlySuspended, setOnlySuspended] = useState(false)
  const filters = { search, suspended: onlySuspended || null }
  const paging = usePaging(filters)
  const query = useAdminQuery(USERS, { ...filters, after: paging.after })
  const reload = (): Promise<unknown> => query.mutate()

  return (
    <>
      <div className="row end">
        <Search onSearch={setSearch} />
        <Check
          label={t('Only the suspended', 'Только заблокированные')}
          value={onlySuspended}
          onChange={setOnlySuspended}
        />
      </div>
      <Loaded query={query}>
        {({ admin }) =>
          admin && (
            <>
              <Table
                title={t('Users', 'Люди')}
                rows={admin.users.nodes}
                keyOf={({ id }) => id}
                columns={[
                  {
                    name: t('Name', 'Имя'),
                    kind: 'wide',
                    cell: ({ id, name, isBot, isAdmin, suspendedAt }) => (
                      <>
                        <p>
                          <b>
                            <UserLink user={{ id, name, isBot }} />
                          </b>{' '}
                          {isAdmin && <span className="stamp">{t('Admin', 'Администратор')}</span>}{' '}
                          {suspendedAt && (
                            <span className="stamp red" title={dateTime(suspendedAt)}>
                              {t('Suspended', 'Заблокирован')}
                            </span>
                          )}
                        </p>
                        <code>{id}</code>
                      </>
                    ),
                  },
                  { name: t('Registered', 'Регистрация'), cell: ({ createdAt }) => dateTime(createdAt) },
                  {
                    name: t('Actions', 'Действия'),
                    cell: (user) => <Suspension user={user} onDone={reload} />,
                  },
                  {
                    name: t('Ratings', 'Рейтинг'),
                    cell: ({ id, name }) => <AnnulGames userId={id} name={name} />,
                  },
                ]}
              />
              <Pager paging={paging} pageInfo={admin.users.pageInfo} />
            </>
          )
        }
      </Loaded>
    </>
  )
}
