import { batchedUpdate } from '../../../infra/database/batched-update.js'
import type { Sql } from '../../../infra/database/connect.js'
import type { Delivery, Webhook } from '../../../infra/database/generated/client.js'
import { givenRows, loader } from '../../../infra/database/loader.js'
import { appIsConnected } from '../../accounts/listeners.js'

/* A busy game's webhooks are told of every move, so this uses plain SQL, which is faster than Prisma. */

export type Endpoint = Pick<
  Webhook,
  'id' | 'userId' | 'url' | 'secret' | 'oldSecret' | 'oldSecretUntil' | 'failingSince'
>
export type DueDelivery = Pick<Delivery, 'id' | 'body' | 'attempts'>
export type Attempt = Pick<Delivery, 'attemptedAt' | 'lastStatus' | 'dueAt'> &
  ({ deliveredAt: Date; lastFailure?: undefined } | { deliveredAt?: undefined; lastFailure: string })

interface DueAt {
  readonly webhookId: string
  readonly now: Date
  readonly most: number
}

const readDue = loader<DueAt, Endpoint & { due: DueDelivery[] }>(
  (sql, keys) => sql`
    WITH wanted AS MATERIALIZED (
      SELECT * FROM ${givenRows(sql, keys, '"webhookId" uuid, now timestamptz, most int')}
    ), due AS MATERIALIZED (
      SELECT n, id, body, attempts, created_at, type, for_user_id IS NULL OR EXISTS (
        SELECT FROM webhooks
        WHERE id = webhook_id AND ${appIsConnected(sql, sql`for_user_id`, sql`AND grants.expires_at > wanted.now`)} OFFSET 0
      ) AS is_allowed
      FROM wanted, LATERAL (
        SELECT * FROM deliveries WHERE webhook_id = "webhookId" AND due_at <= wanted.now
        ORDER BY created_at, type LIMIT most
      ) AS oldest
    ), dropped AS (
      DELETE FROM deliveries WHERE id = ANY (ARRAY(SELECT id FROM due WHERE NOT is_allowed))
    )
    SELECT n, webhook.*, (
        SELECT coalesce(json_agg(allowed), '[]')
        FROM (SELECT id, body, attempts FROM due WHERE due.n = wanted.n AND is_allowed ORDER BY created_at, type) AS allowed
      ) AS due
    FROM wanted, LATERAL (
      SELECT id, coalesce(user_id, (SELECT owner_id FROM apps WHERE id = app_id)) AS "userId", url, secret,
        old_secret AS "oldSecret", old_secret_until AS "oldSecretUntil", failing_since AS "failingSince"
      FROM webhooks WHERE id = "webhookId" OFFSET 0
    ) AS webhook`,
)

/**
 * A webhook with its oldest deliveries that are due; nothing if it has been deleted. An app's has the `userId` of the
 * app's owner, and its messages for users who are no longer connected are deleted instead.
 */
export async function readDueDeliveries(
  sql: Sql,
  webhookId: string,
  now: Date,
  most: number,
): Promise<(Endpoint & { due: DueDelivery[] }) | undefined> {
  const [webhook] = await readDue(sql, { webhookId, now, most })
  return webhook
}

const ATTEMPT_COLUMNS = `id text, attempts int, "attemptedAt" timestamptz, "lastStatus" int, "dueAt" timestamptz,
  "deliveredAt" timestamptz, "lastFailure" text`

const updateDelivery = batchedUpdate<Attempt & Pick<Delivery, 'id' | 'attempts'>>(
  (sql, attempts, lock) => sql`
    WITH attempt AS MATERIALIZED (
      SELECT given.* FROM ${givenRows(sql, attempts, ATTEMPT_COLUMNS)},
        LATERAL (SELECT FROM deliveries WHERE id = given.id ${lock}) AS locked
    )
    UPDATE deliveries SET attempts = attempt.attempts, attempted_at = "attemptedAt", last_status = "lastStatus",
      due_at = "dueAt", delivered_at = coalesce("deliveredAt", delivered_at),
      last_failure = coalesce("lastFailure", last_failure)
    FROM attempt WHERE deliveries.id = attempt.id AND deliveries.id = ANY (ARRAY(SELECT id FROM attempt)) RETURNING n`,
)

export async function recordAttempt(
  sql: Sql,
  { id, attempts }: DueDelivery,
  attempt: Attempt,
): Promise<void> {
  await updateDelivery(sql, { id, attempts: attempts + 1, ...attempt })
}
