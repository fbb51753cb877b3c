import type { ReactNode } from 'react'
import { LIVE, useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import { dateTime } from '../language/format'
import { t } from '../language/language'
import { Loaded } from '../ui/Loaded'
import { Panel } from '../ui/Panel'

const LATEST = graphql(`
  query LatestOfFeed {
    feed(last: 10) {
      nodes {
        id
        type
        body
      }
    }
  }
`)

/** The latest entries of the feed, newest first. */
export function Feed(): ReactNode {
  const query = useQuery(LATEST, {}, LIVE)
  return (
    <Panel title={t('Feed', 'Лента событий')}>
      <p className="faint">
        {t(
          'Your programs can read the last 30 days of events here, even without a webhook. The feed is kept while you have a webhook, a token for a program or a connected app.',
          'Отсюда ваши программы могут читать события за последние 30 дней, даже без вебхука. Лента ведётся, пока у вас есть вебхук, токен для программы или подключённое приложение.',
        )}
      </p>
      <Loaded query={query}>
        {({ feed: { nodes } }) =>
          nodes.length === 0 ? (
            <p>{t('No events yet.', 'Событий пока нет.')}</p>
          ) : (
            <ul className="ruled">
              {[...nodes].reverse().map(({ id, type, body }) => (
                <li key={id}>
                  <details>
                    <summary>
                      <b>{type}</b>{' '}
                      <small>{dateTime((JSON.parse(body) as { timestamp: string }).timestamp)}</small>
                    </summary>
                    <code>{body}</code>
                  </details>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  )
}
