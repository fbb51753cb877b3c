import { type ReactNode, useState } from 'react'
import { Link, useSearchParams } from 'wouter'
import { hasCode, request } from '../api/request'
import { useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import { t } from '../language/language'
import { ActionForm } from '../ui/ActionForm'
import { Loaded } from '../ui/Loaded'
import { Page } from '../ui/Page'
import { Panel } from '../ui/Panel'
import { Tabs } from '../ui/Tabs'
import { TextField } from '../ui/TextField'
import { AuditLog } from './AuditLog'
import { Games } from './Games'
import { OperatorContext } from './operator'
import { Overview } from './Overview'
import { Queues } from './Queues'
import { Reports } from './Reports'
import { Users } from './Users'
import './admin.css'

const ADMISSION = graphql(`
  query AdminAdmission {
    admin {
      openReports
    }
    titles {
      id
      name
    }
  }
`)

/** For an admin's account, or for the server's admin token, which is kept in memory only. */
export function AdminPage(): ReactNode {
  const [token, setToken] = useState<string>()
  const query = useQuery(ADMISSION, {}, { token })
  // The tab is part of the address, so that a reload or a link leads to it.
  const [params, setParams] = useSearchParams()
  const gameId = params.get('game')
  const isRefused = hasCode(query.error, 'UNAUTHENTICATED', 'FORBIDDEN')

  return (
    <Page title={t('Operator’s dashboard', 'Пульт оператора')} narrow={isRefused}>
      {isRefused ? (
        <TokenForm onToken={setToken} />
      ) : (
        <Loaded query={query}>
          {({ titles, admin }) => (
            <OperatorContext value={{ token, titles }}>
              <div className="dashboard-tabs">
                <Tabs
                  label={t('Sections', 'Разделы')}
                  chosen={params.get('tab') ?? 'overview'}
                  onChoose={(tab) => setParams({ tab }, { replace: true })}
                  tabs={[
                    { id: 'overview', name: t('Charts', 'Обзор'), content: <Overview /> },
                    {
                      id: 'games',
                      name: t('Games', 'Игры'),
                      content: <Games key={gameId} gameId={gameId} />,
                    },
                    { id: 'users', name: t('Users', 'Люди'), content: <Users /> },
                    {
                      id: 'reports',
                      name: `${t('Reports', 'Жалобы')}${admin?.openReports ? ` (${admin.openReports})` : ''}`,
                      content: <Reports onChange={() => query.mutate()} />,
                    },
                    { id: 'queues', name: t('Queues', 'Очереди'), content: <Queues /> },
                    { id: 'audit', name: t('Audit', 'Журнал'), content: <AuditLog /> },
                  ]}
                />
              </div>
            </OperatorContext>
          )}
        </Loaded>
      )}
    </Page>
  )
}

function TokenForm({ onToken }: { onToken: (token: string) => void }): ReactNode {
  const [typed, setTyped] = useState('')
  const token = typed.trim()
  return (
    <Panel title={t('Staff only', 'Посторонним вход воспрещён')} colour="red">
      <p>
        <Link href="/sign-in?next=/admin">{t('Sign in as an admin', 'Войдите как администратор')}</Link>
        {t(', or give the server’s MAKLER_ADMIN_TOKEN.', ' или введите MAKLER_ADMIN_TOKEN сервера.')}
      </p>
      <ActionForm
        action={t('Enter', 'Войти')}
        onSubmit={() => request(ADMISSION, {}, token).then(() => onToken(token))}
      >
        <TextField
          label={t('Admin token', 'Токен администратора')}
          type="password"
          autoComplete="off"
          required
          value={typed}
          onChange={setTyped}
        />
      </ActionForm>
    </Panel>
  )
}
