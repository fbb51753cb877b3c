import type { ReactNode } from 'react'
import { request } from '../api/request'
import { useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import type { DeliveryLogQuery } from '../generated/graphql'
import { dateTime } from '../language/format'
import { counted, t } from '../language/language'
import { Dialog } from '../ui/Dialog'
import { Loaded } from '../ui/Loaded'
import { Pager, usePaging } from '../ui/Pager'
import { TaskButton } from '../ui/TaskButton'

const LOG = graphql(`
  query DeliveryLog($webhookId: ID!, $after: String) {
    webhook(id: $webhookId) {
      deliveries(first: 10, after: $after) {
        nodes {
          id
          type
          body
          status
          createdAt
          attempts
          nextAttemptAt
          lastStatus
          lastFailure
        }
        pageInfo {
          ...Onward
        }
      }
    }
  }
`)

const PING = graphql(`
  mutation PingWebhook($webhookId: ID!) {
    pingWebhook(input: { webhookId: $webhookId }) {
      id
    }
  }
`)

const REDELIVER = graphql(`
  mutation Redeliver($deliveryId: ID!) {
    redeliver(input: { deliveryId: $deliveryId }) {
      id
    }
  }
`)

export function Deliveries({ webhookId, onClose }: { webhookId: string; onClose: () => void }): ReactNode {
  const paging = usePaging()
  const query = useQuery(
    LOG,
    { webhookId, after: paging.after },
    { refreshInterval: 5_000, keepPreviousData: true },
  )
  const reload = (): Promise<unknown> => query.mutate()

  return (
    <Dialog title={t('Delivery log', 'Журнал доставки')} onClose={onClose}>
      <TaskButton onClick={() => request(PING, { webhookId }).then(reload)}>
        {t('Send a ping', 'Отправить ping')}
      </TaskButton>
      <Loaded query={query}>
        {({ webhook: { deliveries } }) => (
          <>
            {deliveries.nodes.length === 0 && (
              <p className="faint">
                {t('Nothing in the last 30 days.', 'За последние 30 дней ничего не было.')}
              </p>
            )}
            <ul className="ruled">
              {deliveries.nodes.map((delivery) => (
                <Delivery key={delivery.id} delivery={delivery} onChange={reload} />
              ))}
            </ul>
            <Pager paging={paging} pageInfo={deliveries.pageInfo} />
          </>
        )}
      </Loaded>
    </Dialog>
  )
}

interface Props {
  delivery: DeliveryLogQuery['webhook']['deliveries']['nodes'][number]
  onChange: () => Promise<unknown>
}

function Delivery({ delivery, onChange }: Props): ReactNode {
  const { id, type, body, status, createdAt, attempts, nextAttemptAt, lastStatus, lastFailure } = delivery
  const statuses = {
    PENDING: t('Pending', 'В очереди'),
    DELIVERED: t('Delivered', 'Доставлено'),
    FAILED: t('Failed', 'Не доставлено'),
  }
  const facts = [
    dateTime(createdAt),
    counted(attempts, ['attempt', 'attempts'], ['попытка', 'попытки', 'попыток']),
    lastFailure ?? (lastStatus && `HTTP ${lastStatus}`),
    nextAttemptAt && `${t('next', 'следующая')}: ${dateTime(nextAttemptAt)}`,
  ]
  return (
    <li className="stack">
      <div className="row apart">
        <p>
          <b>{type}</b>{' '}
          <span className={status === 'FAILED' ? 'stamp red' : 'stamp'}>{statuses[status]}</span>
        </p>
        <TaskButton onClick={() => request(REDELIVER, { deliveryId: id }).then(onChange)}>
          {t('Send again', 'Повторить')}
        </TaskButton>
      </div>
      <small>{facts.filter(Boolean).join(' · ')}</small>
      <details>
        <summary>{t('Body', 'Содержимое')}</summary>
        <code>{body}</code>
      </details>
    </li>
  )
}
