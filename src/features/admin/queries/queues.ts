import type { Fragment } from 'postgres'
import { z } from 'zod'
import type { User } from '../../../operations/caller.js'
import { parseInput } from '../../../operations/input.js'
import { keyedPage, keyedPaging, type Keyset, type Page } from '../../../operations/paging.js'
import type { Games } from '../../games/games.js'
import { byIndex } from '../../../infra/database/by-index.js'

/** Every running game has a deadline to come, so counting them all would cost more with every game. */
export const MAX_SCHEDULED = 1_000

export interface QueueDepth {
  readonly name: string
  readonly due: number
  readonly scheduled: number
  readonly lagSeconds: number
}

export interface FailingEndpoint {
  readonly id: string
  readonly kind: string
  readonly owner: User | null
  readonly address: string | null
  readonly failingSince: Date
  readonly lastFailure: string | null
  readonly disabledAt: Date | null
  readonly undelivered: number
}

/**
 * Work waits in rows, whatever carries it. A claim puts a row's `due_at` off, so where a row has a moment of its
 * own, that is the one that counts: a queue whose jobs are claimed and never done still shows its lag.
 */
export function readQueues({ db: { sql }, clock }: Games): Promise<QueueDepth[]> {
  const now = clock()
  const depth = (name: string, table: string, at = 'due_at', which = sql`true`): Fragment => sql`
    SELECT ${name}::text AS name, count(*) AS due, min(${sql(at)}) AS oldest, (
      SELECT count(*) FROM (
        SELECT FROM ${sql(table)} WHERE ${which} AND ${sql(at)} > ${now} ORDER BY ${sql(at)} LIMIT ${MAX_SCHEDULED}) AS later
    ) AS scheduled
    FROM ${sql(table)} WHERE ${which} AND ${sql(at)} <= ${now}`
  return byIndex(
    sql,
    (tx) => tx<QueueDepth[]>`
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
}

const paging = z.object(keyedPaging)

/** The latest to fail first. The path of a URL often holds a secret, so only a host is shown. */
export function findFailingEndpoints({ db: { sql } }: Games, input: unknown): Promise<Page<FailingEndpoint>> {
  const window = parseInput(paging, input)
  return keyedPage(
    window,
    (limit) => sql<(FailingEndpoint & Keyset)[]>`
      SELECT id, kind, address, since AS "failingSince", last_failure AS "lastFailure", disabled_at AS "disabledAt",
             (extract(epoch FROM since) * 1000)::float8 AS key,
             (SELECT json_build_object('id', id, 'name', name) FROM users WHERE id = user_id) AS owner,
             ((SELECT count(*) FROM deliveries WHERE webhook_id = endpoint.id AND delivered_at IS NULL) +
              (SELECT count(*) FROM letters WHERE channel_id = endpoint.id AND delivered_at IS NULL))::int AS undelivered
      FROM (
        SELECT id, 'WEBHOOK' AS kind, user_id, split_part(url, '/', 3) AS address,
               failing_since AS since, last_failure, disabled_at FROM webhooks
        UNION ALL
        SELECT id, kind::text, user_id, CASE WHEN kind = 'MAIL' THEN address END,
               failing_since, last_failure, disabled_at FROM channels
      ) AS endpoint
      WHERE since IS NOT NULL
        ${window.after ? sql`AND (since, id) < (${new Date(window.after.key)}, ${window.after.id})` : sql``}
      ORDER BY since DESC, id DESC LIMIT ${limit}`,
  )
}
