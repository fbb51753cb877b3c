import type { ReactNode } from 'react'
import { request } from '../api/request'
import { LIVE, useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import type { TokenScope } from '../generated/graphql'
import { dateTime } from '../language/format'
import { t } from '../language/language'
import { Confirm } from '../ui/Confirm'
import { Loaded } from '../ui/Loaded'
import { Panel } from '../ui/Panel'
import { NewToken, powers } from './NewToken'

const TOKENS = graphql(`
  query OwnTokens {
    tokens {
      id
      name
      scopes
      createdAt
      expiresAt
      current
    }
  }
`)

const REVOKE = graphql(`
  mutation RevokeToken($id: ID!) {
    revokeToken(input: { id: $id }) {
      id
    }
  }
`)

export function Tokens({ isAdmin }: { isAdmin: boolean }): ReactNode {
  const query = useQuery(TOKENS, {}, LIVE)
  return (
    <Panel title={t('Devices and tokens', 'Устройства и токены')}>
      <Loaded query={query}>
        {({ tokens }) => (
          <ul className="ruled">
            {tokens.map(({ id, name, scopes, createdAt, expiresAt, current }) => (
              <li key={id} className="row apart">
                <div>
                  <p>
                    <b>{name}</b>
                  </p>
                  <small>
                    {powerOf(scopes)} · {dateTime(createdAt)}
                    {expiresAt && ` · ${expiryOf(expiresAt)}`}
                  </small>
                </div>
                {current ? (
                  <span className="stamp">{t('This device', 'Это устройство')}</span>
                ) : (
                  <Confirm
                    action={t('Revoke', 'Отозвать')}
                    onConfirm={() => request(REVOKE, { id }).then(() => query.mutate())}
                  >
                    <p>
                      {t(
                        `“${name}” will stop working for good, and so will any webhooks and recovery link that it set up.`,
                        `«${name}» перестанет действовать навсегда. Созданные с его помощью вебхуки и запасная ссылка тоже отключатся.`,
                      )}
                    </p>
                  </Confirm>
                )}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <NewToken isAdmin={isAdmin} onMade={() => query.mutate()} />
    </Panel>
  )
}

function expiryOf(expiresAt: string): string {
  const isOver = Date.parse(expiresAt) <= Date.now()
  return `${isOver ? t('expired', 'истёк') : t('works until', 'действует до')} ${dateTime(expiresAt)}`
}

function powerOf(scopes: TokenScope[]): string {
  if (scopes.includes('ACCOUNT')) return t('Full access', 'Полный доступ')
  return powers()
    .flatMap(([scope, name]) => (scopes.includes(scope) ? name : []))
    .join(', ')
}
