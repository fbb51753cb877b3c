import { type ReactNode, useState } from 'react'
import { request } from '../api/request'
import { LIVE, useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import { t } from '../language/language'
import { ActionForm } from '../ui/ActionForm'
import { Loaded } from '../ui/Loaded'
import { Panel } from '../ui/Panel'
import { Webhook } from './Webhook'
import { type Endpoint, WebhookFields } from './WebhookFields'

const WEBHOOKS = graphql(`
  query OwnWebhooks {
    webhooks {
      ...Hook
      clientId
    }
  }
`)

const CREATE = graphql(`
  mutation CreateWebhook($input: CreateWebhookInput!) {
    createWebhook(input: $input) {
      secret
      webhook {
        id
      }
    }
  }
`)

const BLANK: Endpoint = { url: '', events: null }

export function Webhooks(): ReactNode {
  return (
    <Panel title={t('Webhooks', 'Вебхуки')}>
      <WebhookList
        clientId={null}
        whenEmpty={t(
          'A webhook tells your own program of your games.',
          'Вебхук сообщает о ваших играх вашей программе.',
        )}
      />
    </Panel>
  )
}

/** The user's own webhooks, or the only one of an app of theirs. */
export function WebhookList({
  clientId,
  whenEmpty,
}: {
  clientId: string | null
  whenEmpty: string
}): ReactNode {
  const query = useQuery(WEBHOOKS, {}, LIVE)
  const webhooks = query.data?.webhooks.filter((each) => each.clientId === clientId) ?? []
  const [endpoint, setEndpoint] = useState(BLANK)
  const [secrets, setSecrets] = useState<Record<string, string>>({})
  const show = (id: string, secret: string): void => setSecrets((shown) => ({ ...shown, [id]: secret }))

  async function create(): Promise<void> {
    const { webhook, secret } = (await request(CREATE, { input: { ...endpoint, clientId } })).createWebhook
    show(webhook.id, secret)
    setEndpoint(BLANK)
    await query.mutate()
  }

  return (
    <>
      <Loaded query={query}>
        {() =>
          webhooks.length === 0 ? (
            <p className="faint">{whenEmpty}</p>
          ) : (
            <ul className="ruled">
              {webhooks.map((webhook) => (
                <Webhook
                  key={webhook.id}
                  webhook={webhook}
                  secret={secrets[webhook.id]}
                  onSecret={(secret) => show(webhook.id, secret)}
                  onChange={() => query.mutate()}
                />
              ))}
            </ul>
          )
        }
      </Loaded>
      {(clientId === null || webhooks.length === 0) && (
        <details>
          <summary>{t('A new webhook', 'Новый вебхук')}</summary>
          <div className="stack">
            <ActionForm action={t('Add the webhook', 'Добавить вебхук')} onSubmit={create}>
              <WebhookFields value={endpoint} onChange={setEndpoint} />
            </ActionForm>
          </div>
        </details>
      )}
    </>
  )
}
