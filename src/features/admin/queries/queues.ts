import type { Fragment } from 'postgres'
import { z } from 'zod'
import { byIndex } from '../../../infra/database/by-index.js'
import { dateTime, id, object, type Shown, text, whole } from '../../../operations/fields.js'
import { defineOperation } from '../../../operations/operation.js'
import { keyedPage, keyedPaging, type Keyset, pageOf } from '../../../operations/paging.js'
import { USER_AS_JSON, userShape } from '../../accounts/users.js'
import { admin } from '../dashboard.js'

/** Every running game has a deadline to come, so counting them all would cost more with every game. */
const MAX_SCHEDULED = 1_000

const queueDepth = object('QueueDepth', 'How much work of one kind waits.', {
  name: text('`deadlines`, `messages`, `outbox` or `webhooks`.'),
  due: whole('How much should be done by now.'),
  scheduled: whole(`How much waits for a later moment, counted up to ${MAX_SCHEDULED} and no further.`),
  lagSeconds: whole('For how long the oldest has been due.'),
})

const failingEndpoint = object(
  'FailingEndpoint',
  'A webhook, mail address or chat that messages do not reach.',
  {
    id: id('For `retryDeliveries`.'),
    kind: text('`WEBHOOK`, `MAIL`, `DISCORD`, `SLACK`, `TELEGRAM` or `PUSH`.'),
    owner: userShape.describe("Null for the operator's own.").nullable(),
    address: text("A mail address, or a webhook's host.").nullable(),
    failingSince: dateTime('When the failures began.'),
    lastFailure: text('What went wrong.').nullable(),
    disabledAt: dateTime('When it was switched off.').nullable(),
    undelivered: whole('How many messages wait or were given up.'),
  },
)

/**
 * Queues are measured from their rows in PostgreSQL. A claim postpones a row's `due_at`, so lag is taken from the row's
 * own time where it has one: jobs that are claimed and never done then still show as lag.
 */
export const queues = defineOperation({
  description: 'The work that waits for workers.',
  scope: 'NONE',
  parent: admin,
  output: z.array(queueDepth),
  run({ db: { sql }, clock }) {
    const now = clock()
    const depth = (name: string, table: string, at = 'due_at', which = sql`true`): Fragment => sql`
    SELECT ${name}::text AS name, count(*) AS due, min(${sql(at)}) AS oldest, (
      SELECT count(*) FROM (
        SELECT FROM ${sql(table)} WHERE ${which} AND ${sql(at)} > ${now} ORDER BY ${sql(at)} LIMIT ${MAX_SCHEDULED}) AS later
    ) AS scheduled
    FROM ${sql(table)} WHERE ${which} AND ${sql(at)} <= ${now}`
    return byIndex(
      sql,
      (tx) => tx<Shown<typeof queueDepth>[]>`
      SELECT name, sum(due)::int AS due, least(sum(scheduled), ${MAX_SCHEDULED}::int)::int AS scheduled,
             greatest(0, extract(epoch FROM ${now}::timestamptz - min(oldest)))::int AS "lagSeconds"
      FROM (
        ${depth('deadlines', 'decisions', 'due_at', sql`due_at <= deadline`)}
        UNION ALL ${depth('deadlines', 'decisions', 'deadline', sql`due_at > deadline`)}
        UNION ALL ${depth('outbox', 'outbox', 'at')}
        UNION ALL ${depth('webhooks', 'deliveries')}
        UNION ALL ${depth('messages', 'letters')}
      ) AS work GROUP BY name ORDER BY name`,
    )
  },
})

/** The path of a URL often holds a secret, so only a host is shown. */
export const failingEndpoints = defineOperation({
  description: 'Webhooks, mail and chats whose last message failed, latest first.',
  scope: 'NONE',
  parent: admin,
  input: keyedPaging,
  output: pageOf('FailingEndpoint', 'A page of endpoints.', failingEndpoint),
  run({ db: { sql } }, window) {
    return keyedPage(
      window,
      (limit) => sql<(Shown<typeof failingEndpoint> & Keyset)[]>`
      SELECT id, kind, address, since AS "failingSince", last_failure AS "lastFailure", disabled_at AS "disabledAt",
             (extract(epoch FROM since) * 1000)::float8 AS key,
             (SELECT ${sql.unsafe(USER_AS_JSON)} FROM users WHERE id = user_id) AS owner,
             ((SELECT count(*) FROM deliveries WHERE webhook_id = endpoint.id AND delivered_at IS NULL) +
              (SELECT count(*) FROM letters WHERE channel_id = endpoint.id AND delivered_at IS NULL))::int AS undelivered
      FROM (
        SELECT id, 'WEBHOOK' AS kind, coalesce(user_id, (SELECT owner_id FROM apps WHERE id = app_id)) AS user_id,
               split_part(url, '/', 3) AS address,
               failing_since AS since, last_failure, disabled_at FROM webhooks
        UNION ALL
        SELECT id, kind::text, user_id, CASE WHEN kind = 'MAIL' THEN address END,
               failing_since, last_failure, disabled_at FROM channels
      ) AS endpoint
      WHERE since IS NOT NULL
        ${window.after ? sql`AND (since, id) < (${new Date(window.after.key)}, ${window.after.id})` : sql``}
      ORDER BY since DESC, id DESC LIMIT ${limit}`,
    )
  },
})
