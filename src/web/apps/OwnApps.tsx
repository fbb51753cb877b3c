import { type ReactNode, useState } from 'react'
import { request } from '../api/request'
import { refetch, useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import type { OwnAppsQuery } from '../generated/graphql'
import { t } from '../language/language'
import { ActionForm } from '../ui/ActionForm'
import { Confirm } from '../ui/Confirm'
import { Copyable } from '../ui/Copyable'
import { Loaded } from '../ui/Loaded'
import { Panel } from '../ui/Panel'
import { WebhookList } from '../webhooks/Webhooks'
import { AppFields, inputOf, type TypedApp } from './AppFields'

const APPS = graphql(`
  query OwnApps {
    myApps {
      clientId
      name
      redirectUris
    }
  }
`)

const REGISTER = graphql(`
  mutation RegisterApp($input: RegisterAppInput!) {
    registerApp(input: $input) {
      app {
        clientId
      }
    }
  }
`)

const UPDATE = graphql(`
  mutation UpdateApp($input: UpdateAppInput!) {
    updateApp(input: $input) {
      clientId
    }
  }
`)

const DELETE = graphql(`
  mutation DeleteApp($clientId: ID!) {
    deleteApp(input: { clientId: $clientId }) {
      clientId
    }
  }
`)

const BLANK: TypedApp = { name: '', addresses: '' }
const reload = (): Promise<void> => refetch('OwnApps', 'ConnectedApps')

export function OwnApps(): ReactNode {
  const query = useQuery(APPS, {})
  const [typed, setTyped] = useState(BLANK)

  async function register(): Promise<void> {
    await request(REGISTER, { input: inputOf(typed) })
    setTyped(BLANK)
    await reload()
  }

  return (
    <Panel title={t('Your own apps', 'Ваши приложения')}>
      <Loaded query={query}>
        {({ myApps }) =>
          myApps.length === 0 ? (
            <p className="faint">
              {t(
                'For developers: people can let your app play for them through OAuth, with no password.',
                'Для разработчиков: игроки смогут подключить ваше приложение через OAuth, не сообщая пароль.',
              )}
            </p>
          ) : (
            <ul className="ruled">
              {myApps.map((app) => (
                <OwnApp key={app.clientId} app={app} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <details>
        <summary>{t('A new app', 'Новое приложение')}</summary>
        <div className="stack">
          <ActionForm action={t('Register the app', 'Зарегистрировать')} onSubmit={register}>
            <AppFields value={typed} onChange={setTyped} />
          </ActionForm>
        </div>
      </details>
    </Panel>
  )
}

function OwnApp({
  app: { clientId, name, redirectUris },
}: {
  app: OwnAppsQuery['myApps'][number]
}): ReactNode {
  const [typed, setTyped] = useState({ name, addresses: redirectUris.join('\n') })
  return (
    <li className="stack">
      <b>
        <bdi>{name}</bdi>
      </b>
      {redirectUris.map((uri) => (
        <code key={uri}>{uri}</code>
      ))}
      <Copyable label="client_id" value={clientId} />
      <div className="row">
        <Confirm
          action={t('Change', 'Изменить')}
          onConfirm={() => request(UPDATE, { input: { clientId, ...inputOf(typed) } }).then(reload)}
        >
          <AppFields value={typed} onChange={setTyped} />
        </Confirm>
        <Confirm
          action={t('Delete the app', 'Удалить приложение')}
          onConfirm={() => request(DELETE, { clientId }).then(reload)}
        >
          <p>
            {t(
              `“${name}” will stop working for everyone who has connected it. This cannot be undone.`,
              `«${name}» перестанет работать у всех, кто его подключил. Отменить это нельзя.`,
            )}
          </p>
        </Confirm>
      </div>
      <details>
        <summary>{t('Its webhook', 'Вебхук приложения')}</summary>
        <div className="stack">
          <WebhookList
            clientId={clientId}
            whenEmpty={t(
              'One webhook is told of the games of everyone who connects the app.',
              'Один вебхук сообщает о партиях всех, кто подключил приложение.',
            )}
          />
        </div>
      </details>
    </li>
  )
}
