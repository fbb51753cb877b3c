import { type ReactNode, useState } from 'react'
import { graphql } from '../generated'
import { dateTime, duration, money } from '../language/format'
import { t } from '../language/language'
import { Loaded } from '../ui/Loaded'
import { Pager, usePaging } from '../ui/Pager'
import { UserLink } from '../ui/UserLink'
import { Action } from './Action'
import { useAdminQuery } from './operator'
import { Table } from './Table'

/** The server stops counting scheduled jobs at this number. */
const MAX_SCHEDULED = 1_000

const QUEUES = graphql(`
  query AdminQueues($after: String) {
    admin {
      queues {
        name
        due
        scheduled
        lagSeconds
      }
      failingEndpoints(after: $after) {
        nodes {
          id
          kind
          address
          failingSince
          lastFailure
          disabledAt
          undelivered
          owner {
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

const RETRY = graphql(`
  mutation RetryDeliveries($input: RetryDeliveriesInput!) {
    retryDeliveries(input: $input)
  }
`)

export function Queues(): ReactNode {
  const paging = usePaging()
  const query = useAdminQuery(QUEUES, { after: paging.after })
  const [retried, setRetried] = useState<number>()

  function onRetry({ retryDeliveries }: { retryDeliveries: number }): Promise<unknown> {
    setRetried(retryDeliveries)
    return query.mutate()
  }

  return (
    <Loaded query={query}>
      {({ admin }) =>
        admin && (
          <div className="stack dashboard">
            <Table
              title={t('Work that waits', 'Работа в очередях')}
              rows={admin.queues}
              keyOf={({ name }) => name}
              columns={[
                { name: t('Queue', 'Очередь'), cell: ({ name }) => <b>{queueName(name)}</b> },
                { name: t('Due now', 'Пора выполнить'), kind: 'number', cell: ({ due }) => money(due) },
                {
                  name: t('For later', 'На потом'),
                  kind: 'number',
                  cell: ({ scheduled }) => money(scheduled) + (scheduled < MAX_SCHEDULED ? '' : '+'),
                },
                {
                  name: t('Lag', 'Отставание'),
                  kind: 'number',
                  cell: ({ lagSeconds }) => duration(lagSeconds),
                },
              ]}
            />
            <Table
              title={t('Failing endpoints', 'Сбои доставки')}
              rows={admin.failingEndpoints.nodes}
              keyOf={({ id }) => id}
              columns={[
                {
                  name: t('Endpoint', 'Адрес'),
                  kind: 'wide',
                  cell: ({ kind, address, disabledAt }) => (
                    <>
                      <span className="stamp">{kind}</span> {address}{' '}
                      {disabledAt && <span className="stamp red">{t('Switched off', 'Отключено')}</span>}
                    </>
                  ),
                },
                {
                  name: t('Owner', 'Владелец'),
                  cell: ({ owner }) => (owner ? <UserLink user={owner} /> : t('The operator', 'Оператор')),
                },
                { name: t('Since', 'С какого времени'), cell: ({ failingSince }) => dateTime(failingSince) },
                { name: t('Failure', 'Ошибка'), kind: 'wide', cell: ({ lastFailure }) => lastFailure },
                {
                  name: t('Undelivered', 'Не доставлено'),
                  kind: 'number',
                  cell: ({ undelivered }) => money(undelivered),
                },
                {
                  name: t('Actions', 'Действия'),
                  cell: ({ id }) => (
                    <Action
                      name={t('Retry', 'Повторить')}
                      mutation={RETRY}
                      input={{ endpointId: id }}
                      onDone={onRetry}
                    >
                      <p>
                        {t(
                          'It is switched on, and sent its failed messages again.',
                          'Адрес будет включён, а недоставленное отправлено снова.',
                        )}
                      </p>
                    </Action>
                  ),
                },
              ]}
            />
            <Pager paging={paging} pageInfo={admin.failingEndpoints.pageInfo} />
            <div className="row">
              <Action name={t('Retry all', 'Повторить всё')} mutation={RETRY} input={{}} onDone={onRetry}>
                <p>
                  {t(
                    'Every endpoint that is on is sent its failed messages again.',
                    'На все включённые адреса недоставленное будет отправлено снова.',
                  )}
                </p>
              </Action>
              {retried !== undefined && (
                <p role="status">
                  {t('Queued again', 'Снова в очереди')}: {money(retried)}
                </p>
              )}
            </div>
          </div>
        )
      }
    </Loaded>
  )
}

function queueName(name: string): string {
  const names: Record<string, string> = {
    deadlines: t('Deadlines', 'Сроки ходов'),
    messages: t('Messages', 'Сообщения'),
    outbox: t('Outbox', 'Исходящие'),
    webhooks: t('Webhooks', 'Вебхуки'),
  }
  return names[name] ?? name
}
