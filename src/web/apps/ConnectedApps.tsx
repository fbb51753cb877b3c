import type { ReactNode } from 'react'
import { request } from '../api/request'
import { LIVE, useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import { dateTime } from '../language/format'
import { t } from '../language/language'
import { Confirm } from '../ui/Confirm'
import { Loaded } from '../ui/Loaded'
import { Panel } from '../ui/Panel'
import { UserLink } from '../ui/UserLink'
import { Abilities } from './Abilities'

const CONNECTED = graphql(`
  query ConnectedApps {
    connectedApps {
      app {
        clientId
        name
        owner {
          id
          name
          isBot
        }
      }
      scopes
      connectedAt
    }
  }
`)

const DISCONNECT = graphql(`
  mutation DisconnectApp($clientId: ID!) {
    disconnectApp(input: { clientId: $clientId }) {
      connectedAt
    }
  }
`)

export function ConnectedApps(): ReactNode {
  const query = useQuery(CONNECTED, {}, LIVE)
  return (
    <Panel title={t('Connected apps', 'Подключённые приложения')}>
      <Loaded query={query}>
        {({ connectedApps }) =>
          connectedApps.length === 0 ? (
            <p className="faint">
              {t(
                'No app has access to your account.',
                'Ни у одного приложения нет доступа к вашему аккаунту.',
              )}
            </p>
          ) : (
            <ul className="ruled">
              {connectedApps.map(({ app: { clientId, name, owner }, scopes, connectedAt }) => (
                <li key={clientId} className="stack">
                  <div className="row apart">
                    <b>
                      <bdi>{name}</bdi>
                    </b>
                    <Confirm
                      action={t('Disconnect', 'Отключить')}
                      onConfirm={() => request(DISCONNECT, { clientId }).then(() => query.mutate())}
                    >
                      <p>
                        {t(
                          `“${name}” will lose access on all your devices. Moves that it made and standing orders that it set stay.`,
                          `«${name}» потеряет доступ на всех ваших устройствах. Сделанные им ходы и заданные поручения останутся.`,
                        )}
                      </p>
                    </Confirm>
                  </div>
                  <Abilities scopes={scopes} />
                  <small>
                    {t('By', 'Автор:')} <UserLink user={owner} /> · {t('connected', 'подключено')}{' '}
                    {dateTime(connectedAt)}
                  </small>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  )
}
