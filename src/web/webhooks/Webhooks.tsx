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
  const query = useQuery(WEBHOOKS, {}, LIVE)
  const [endpoint, setEndpoint] = useState(BLANK)
  const [secrets, setSecrets] = useState<Record<string, string>>({})
  const show = (id: string, secret: string): void => setSecrets((shown) => ({ ...shown, [id]: secret }))

  async function create(): Promise<void> {
    const { webhook, secret } = (await request(CREATE, { input: endpoint })).createWebhook
    show(webhook.id, secret)
    setEndpoint(BLANK)
    await query.mutate()
  }

  return (
    <Panel title={t('Webhooks', 'Вебхуки')}>
      <Loaded query={query}>
        {({ webhooks }) =>
          webhooks.length === 0 ? (
            <p className="faint">
              {t(
                'A webhook tells your own program of your games.',
                'Вебхук сообщает о ваших играх вашей программе.',
              )}
            </p>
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
      <details>
        <summary>{t('A new webhook', 'Новый вебхук')}</summary>
        <div className="stack">
          <ActionForm action={t('Add the webhook', 'Добавить вебхук')} onSubmit={create}>
            <WebhookFields value={endpoint} onChange={setEndpoint} />
          </ActionForm>
        </div>
      </details>
    </Panel>
  )
}
