import type { Sql } from '../../../infra/database/connect.js'
import type { Delivery, Webhook } from '../../../infra/database/generated/client.js'

/* A busy game's webhooks are told of every move, so this uses plain SQL, which is faster than Prisma. */

export type Endpoint = Pick<
  Webhook,
  'id' | 'userId' | 'url' | 'secret' | 'oldSecret' | 'oldSecretUntil' | 'failingSince'
>
export type DueDelivery = Pick<Delivery, 'id' | 'body' | 'attempts'>
export type Attempt = Pick<Delivery, 'attemptedAt' | 'lastStatus' | 'dueAt'> &
  ({ deliveredAt: Date; lastFailure?: undefined } | { deliveredAt?: undefined; lastFailure: string })

/** A webhook with its oldest deliveries that are due; nothing if it has been deleted. */
export async function readDueDeliveries(
  sql: Sql,
  webhookId: string,
  now: Date,
  most: number,
): Promise<(Endpoint & { due: DueDelivery[] }) | undefined> {
  const [webhook] = await sql<(Endpoint & { due: DueDelivery[] })[]>`
    SELECT id, user_id AS "userId", url, secret, old_secret AS "oldSecret", old_secret_until AS "oldSecretUntil",
      failing_since AS "failingSince", (
        SELECT coalesce(json_agg(due), '[]') FROM (
          SELECT id, body, attempts FROM deliveries WHERE webhook_id = webhooks.id AND due_at <= ${now}
          ORDER BY created_at, type LIMIT ${most}
        ) AS due
      ) AS due
    FROM webhooks WHERE id = ${webhookId}`
  return webhook
}

export async function recordAttempt(
  sql: Sql,
  { id, attempts }: DueDelivery,
  attempt: Attempt,
): Promise<void> {
  const { attemptedAt, lastStatus, dueAt, deliveredAt = null, lastFailure = null } = attempt
  await sql`
    UPDATE deliveries SET attempts = ${attempts + 1}, attempted_at = ${attemptedAt}, last_status = ${lastStatus},
      due_at = ${dueAt}, delivered_at = coalesce(${deliveredAt}, delivered_at),
      last_failure = coalesce(${lastFailure}, last_failure)
    WHERE id = ${id}`
}
