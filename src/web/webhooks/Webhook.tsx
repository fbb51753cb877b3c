import { type ReactNode, useState } from 'react'
import { request } from '../api/request'
import { graphql } from '../generated'
import type { HookFragment } from '../generated/graphql'
import { t } from '../language/language'
import { statusName } from '../notifications/words'
import { Confirm } from '../ui/Confirm'
import { Copyable } from '../ui/Copyable'
import { TaskButton } from '../ui/TaskButton'
import { Deliveries } from './Deliveries'
import { type Endpoint, WebhookFields } from './WebhookFields'

graphql(`
  fragment Hook on Webhook {
    id
    url
    events
    lastFailure
    failingSince
    disabledAt
  }
`)

const UPDATE = graphql(`
  mutation UpdateWebhook($input: UpdateWebhookInput!) {
    updateWebhook(input: $input) {
      id
    }
  }
`)

const ROTATE = graphql(`
  mutation RotateWebhookSecret($webhookId: ID!) {
    rotateWebhookSecret(input: { webhookId: $webhookId }) {
      secret
    }
  }
`)

const DELETE = graphql(`
  mutation DeleteWebhook($webhookId: ID!) {
    deleteWebhook(input: { webhookId: $webhookId }) {
      id
    }
  }
`)

interface Props {
  webhook: HookFragment
  /** Known only if it was made on this page. */
  secret: string | undefined
  onSecret: (secret: string) => void
  onChange: () => Promise<unknown>
}

export function Webhook({ webhook, secret, onSecret, onChange }: Props): ReactNode {
  const { id: webhookId, url, events, lastFailure, failingSince, disabledAt } = webhook
  const [endpoint, setEndpoint] = useState<Endpoint>({ url, events })
  const [showsLog, showLog] = useState(false)
  const status = disabledAt ? 'DISABLED' : failingSince ? 'FAILING' : 'ACTIVE'
  const update = (changes: Endpoint | { enabled: boolean }): Promise<unknown> =>
    request(UPDATE, { input: { webhookId, ...changes } }).then(onChange)

  return (
    <li className="stack">
      <div className="row apart">
        <code>{url}</code>
        <span className={status === 'ACTIVE' ? 'stamp' : 'stamp red'}>{statusName(status)}</span>
      </div>
      {events && <small>{events.join(', ')}</small>}
      {lastFailure && <p className="notice red">{failureText(lastFailure)}</p>}
      <div className="row">
        <button type="button" className="button small" aria-haspopup="dialog" onClick={() => showLog(true)}>
          {t('Log', 'Журнал')}
        </button>
        <Confirm action={t('Change', 'Изменить')} onConfirm={() => update(endpoint)}>
          <WebhookFields value={endpoint} onChange={setEndpoint} />
        </Confirm>
        <TaskButton onClick={() => update({ enabled: disabledAt !== null })}>
          {disabledAt ? t('Switch on', 'Включить') : t('Switch off', 'Выключить')}
        </TaskButton>
        <Confirm
          action={t('New secret', 'Новый секрет')}
          onConfirm={async () => onSecret((await request(ROTATE, { webhookId })).rotateWebhookSecret.secret)}
        >
          <p>
            {t(
              'For a day, messages are signed with the old secret as well.',
              'Ещё сутки сообщения будут подписаны и старым секретом.',
            )}
          </p>
        </Confirm>
        <Confirm
          action={t('Remove', 'Удалить')}
          onConfirm={() => request(DELETE, { webhookId }).then(onChange)}
        >
          <p>{t('Its log goes with it.', 'Вместе с ним исчезнет и его журнал.')}</p>
        </Confirm>
      </div>
      {secret && (
        <Copyable label={t('Its secret, shown only once', 'Секрет: он виден только сейчас')} value={secret} />
      )}
      {showsLog && <Deliveries webhookId={webhookId} onClose={() => showLog(false)} />}
    </li>
  )
}

/** Failures are stored in English. Those that follow from a token's end are put in the reader's words. */
function failureText(failure: string): string {
  if (failure === 'The token that set it up has expired.')
    return t(failure, 'Вебхук отключён: истёк срок токена, с которого его настроили.')
  if (failure !== 'The token that set it up was revoked.') return failure
  return t(
    'It was switched off when the sign-in or token that set it up was ended, as a new password does. If the address is yours, get a new secret and switch it on.',
    'Вебхук отключён: вход или токен, с которого его настроили, отозван, например при смене пароля. Если адрес ваш, возьмите новый секрет и включите вебхук.',
  )
}
