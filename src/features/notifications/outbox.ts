import { insertOutboxEvents, type OutboxEvent } from '../../infra/database/outbox.js'
import { secondsAfter } from '../../infra/clock.js'
import type { Sql } from '../../infra/database/connect.js'
import { CLAIM_SECONDS, MAX_CLAIMED } from '../../infra/queue/claims.js'
import { channelListens, feedIsRunning, keepsFeed, webhookListens } from '../accounts/listeners.js'
import { REMINDER_LEAD } from '../games/store/change.js'
import { appendEntries, lockFeedOwners, type NewEntry } from './feed/append.js'

export interface QueuedEvent extends OutboxEvent {
  readonly id: string
}

/** Claims a batch of due events. Those for a user to whom nobody listens are deleted instead. */
export async function claimEvents(sql: Sql, now: Date): Promise<{ taken: number; events: QueuedEvent[] }> {
  // Whoever has a webhook has a feed too. OFFSET keeps the planner from reading all webhooks or channels for the sake of a few users.
  const rows = await sql<(QueuedEvent | { id: null })[]>`
    WITH due AS MATERIALIZED (
      SELECT id, user_id IS NULL OR EXISTS (SELECT FROM webhooks WHERE all_games AND ${webhookListens(sql)})
        OR ${keepsFeed(sql, sql`outbox.user_id`, sql`${now}`)} OR ${feedIsRunning(sql, sql`outbox.user_id`)}
        OR EXISTS (SELECT FROM channels WHERE user_id = outbox.user_id AND ${channelListens(sql)} OFFSET 0) AS heard
      FROM outbox WHERE due_at <= ${now} ORDER BY due_at LIMIT ${MAX_CLAIMED} FOR UPDATE SKIP LOCKED
    ), dropped AS (
      DELETE FROM outbox WHERE id = ANY (ARRAY(SELECT id FROM due WHERE NOT heard))
    ), claimed AS (
      UPDATE outbox SET due_at = ${secondsAfter(now, CLAIM_SECONDS)}
      WHERE id = ANY (ARRAY(SELECT id FROM due WHERE heard))
      RETURNING id, type, user_id AS "userId", data, at
    )
    SELECT claimed.* FROM due LEFT JOIN claimed USING (id)`
  return { taken: rows.length, events: rows.filter((row) => row.id !== null) }
}

/** What a row for a webhook and a row for a channel have in common. */
export interface Envelope {
  readonly id: string
  readonly to: string
  readonly type: string
  readonly at: Date
}

/** The rows that replace one event. */
export interface Relayed {
  readonly eventId: string
  readonly deliveries: (Envelope & { readonly body: string; readonly forUserId?: string })[]
  readonly notifications: (Envelope & { readonly data: object })[]
  readonly entries: NewEntry[]
}

/**
 * Only the statement that deletes an event stores its rows, so they are stored once however many relays hold it. A row
 * whose webhook, channel or account has been deleted is left out. Feeds get their entries in the order given.
 */
export async function replaceEvents(sql: Sql, relayed: readonly Relayed[], now: Date): Promise<void> {
  const json = (rowsOf: (each: Relayed) => readonly object[]): string =>
    JSON.stringify(relayed.flatMap((each) => rowsOf(each).map((row) => ({ event: each.eventId, ...row }))))
  const owners = relayed.flatMap(({ entries, deliveries }) => [
    ...entries.map(({ to }) => to),
    ...deliveries.flatMap(({ forUserId }) => forUserId ?? []),
  ])
  // Counting the owners locks them before the events, in the order that the erasure of an account takes.
  await sql`
    WITH owners AS MATERIALIZED (${lockFeedOwners(sql, owners)}), taken AS (
      DELETE FROM outbox WHERE id = ANY (ARRAY(
        SELECT id FROM outbox
        WHERE id = ANY (${relayed.map(({ eventId }) => eventId)}::uuid[]) AND (SELECT count(*) FROM owners) >= 0
        ORDER BY id FOR UPDATE))
      RETURNING id AS event
    ), for_webhooks AS (
      INSERT INTO deliveries (id, webhook_id, type, created_at, body, due_at, for_user_id)
      SELECT id, "to", type, at, body, at, "forUserId"
      FROM json_to_recordset(${json((each) => each.deliveries)}::text::json)
          AS message (event uuid, id text, "to" uuid, type text, at timestamptz, body text, "forUserId" uuid)
        JOIN taken USING (event),
        LATERAL (SELECT FROM webhooks WHERE id = "to" FOR KEY SHARE) AS destination
      ON CONFLICT DO NOTHING
    ), for_channels AS (
      INSERT INTO letters (id, channel_id, type, created_at, data, due_at)
      SELECT id, "to", type, at, data, at FROM json_to_recordset(${json((each) => each.notifications)}::text::json)
          AS message (event uuid, id text, "to" uuid, type text, at timestamptz, data json) JOIN taken USING (event),
        LATERAL (SELECT FROM channels WHERE id = "to" FOR KEY SHARE) AS destination
      ON CONFLICT DO NOTHING
    ), for_feeds AS (
      SELECT entry.* FROM ROWS FROM (
          json_to_recordset(${json((each) => each.entries)}::text::json)
            AS (event uuid, id text, "to" uuid, type text, body text)
        ) WITH ORDINALITY AS entry (event, id, user_id, type, body, n)
        JOIN taken USING (event) JOIN owners USING (user_id)
    ), ${appendEntries(sql, sql`for_feeds`, now)}`
}

/**
 * Puts a batch of reminders into the outbox, one for each question, and gives the size of the batch. An outage
 * extends deadlines without updating `remind_at`, so the time of each reminder is worked out again here.
 */
export async function queueReminders(sql: Sql, now: Date): Promise<number> {
  const batch = await sql`
    WITH due AS MATERIALIZED (
      SELECT game_id, seat, deadline, for_offer,
        greatest(runs_from, deadline - make_interval(secs => seconds * ${REMINDER_LEAD}::float8))::timestamptz(3) AS at
      FROM decisions WHERE remind_at <= ${now} AND announced
      ORDER BY remind_at LIMIT ${MAX_CLAIMED} FOR UPDATE SKIP LOCKED
    ), reminders AS (
      SELECT 'turn.reminder' AS type, user_id AS "userId", ${now}::timestamptz AS at,
        json_build_object('gameId', games.id, 'seq', seq, 'userId', user_id, 'seat', seat, 'forOffer', for_offer) AS data
      FROM due JOIN games ON games.id = due.game_id JOIN seats ON (seats.game_id, index) = (due.game_id, seat)
      WHERE at <= ${now} AND deadline > ${now} AND user_id IS NOT NULL
    ), queued AS (${insertOutboxEvents(sql, sql`reminders`)})
    UPDATE decisions SET remind_at = CASE WHEN at > ${now} THEN at END
    FROM due WHERE (decisions.game_id, decisions.seat) = (due.game_id, due.seat)`
  return batch.count
}
