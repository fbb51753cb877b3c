import { secondsAfter } from '../../infra/clock.js'
import type { Sql } from '../../infra/database/connect.js'
import { CLAIM_SECONDS, MAX_CLAIMED } from '../../infra/queue/claims.js'

/** The one type that is stored only if a webhook asks for it. */
export const MOVE_MADE = 'move.made'
/** The part of a question's time that is left when its reminder is due. */
export const REMINDER_LEAD = 0.2

/** Something that a user must be told. It holds nothing that the user may not see. */
export interface OutboxEvent {
  readonly type: string
  /** Null for everyone at the game's table. */
  readonly userId: string | null
  readonly data: object
  readonly at: Date
}

export interface QueuedEvent extends OutboxEvent {
  readonly id: string
}

/**
 * Takes a batch of what is due. A notice for a user with no webhook and no channel is dropped at once, unless an
 * operator's webhook may want it; the rest are claimed.
 */
export async function claimNotices(sql: Sql, now: Date): Promise<{ taken: number; notices: QueuedEvent[] }> {
  // OFFSET keeps the planner from reading a whole table of endpoints for a few users.
  const rows = await sql<(QueuedEvent | { id: null })[]>`
    WITH due AS MATERIALIZED (
      SELECT id, user_id IS NULL OR EXISTS (SELECT FROM webhooks WHERE all_games)
        OR EXISTS (SELECT FROM webhooks WHERE user_id = outbox.user_id OFFSET 0)
        OR EXISTS (SELECT FROM channels WHERE user_id = outbox.user_id OFFSET 0) AS heard
      FROM outbox WHERE due_at <= ${now} ORDER BY due_at LIMIT ${MAX_CLAIMED} FOR UPDATE SKIP LOCKED
    ), dropped AS (
      DELETE FROM outbox WHERE id = ANY (ARRAY(SELECT id FROM due WHERE NOT heard))
    ), claimed AS (
      UPDATE outbox SET due_at = ${secondsAfter(now, CLAIM_SECONDS)}
      WHERE id = ANY (ARRAY(SELECT id FROM due WHERE heard))
      RETURNING id, type, user_id AS "userId", data, at
    )
    SELECT claimed.* FROM due LEFT JOIN claimed USING (id)`
  return { taken: rows.length, notices: rows.filter((row) => row.id !== null) }
}

/** A notice on its way to one webhook or one channel. */
export interface Envelope {
  readonly id: string
  readonly to: string
  readonly type: string
  readonly at: Date
}

export interface Relayed {
  readonly noticeIds: readonly string[]
  readonly deliveries: readonly (Envelope & { readonly body: string })[]
  readonly letters: readonly (Envelope & { readonly data: object })[]
}

/** Replaces notices by their messages. One that is there already, or whose destination has gone, is left out. */
export async function replaceNotices(sql: Sql, { noticeIds, deliveries, letters }: Relayed): Promise<void> {
  await sql`
    WITH for_webhooks AS (
      INSERT INTO deliveries (id, webhook_id, type, created_at, body, due_at)
      SELECT message.*, at FROM json_to_recordset(${JSON.stringify(deliveries)}::text::json)
          AS message (id text, "to" uuid, type text, at timestamptz, body text),
        LATERAL (SELECT FROM webhooks WHERE id = "to" FOR KEY SHARE) AS destination
      ON CONFLICT DO NOTHING
    ), for_channels AS (
      INSERT INTO letters (id, channel_id, type, created_at, data, due_at)
      SELECT message.*, at FROM json_to_recordset(${JSON.stringify(letters)}::text::json)
          AS message (id text, "to" uuid, type text, at timestamptz, data json),
        LATERAL (SELECT FROM channels WHERE id = "to" FOR KEY SHARE) AS destination
      ON CONFLICT DO NOTHING
    )
    DELETE FROM outbox WHERE id = ANY (${noticeIds}::uuid[])`
}

/**
 * Puts a batch of reminders into the outbox, one to a question, and tells how many questions it looked at.
 * An outage moves a deadline without a commit, so the moment is worked out again here.
 */
export async function queueReminders(sql: Sql, now: Date): Promise<number> {
  const looked = await sql`
    WITH due AS MATERIALIZED (
      SELECT game_id, seat, deadline, for_offer,
        greatest(runs_from, deadline - make_interval(secs => seconds * ${REMINDER_LEAD}::float8))::timestamptz(3) AS at
      FROM decisions WHERE remind_at <= ${now} AND announced
      ORDER BY remind_at LIMIT ${MAX_CLAIMED} FOR UPDATE SKIP LOCKED
    ), queued AS (
      INSERT INTO outbox (type, user_id, data, at, due_at)
      SELECT 'turn.reminder', user_id,
        json_build_object('gameId', games.id, 'seq', seq, 'userId', user_id, 'seat', seat, 'forOffer', for_offer),
        ${now}, ${now}
      FROM due JOIN games ON games.id = due.game_id JOIN seats ON (seats.game_id, index) = (due.game_id, seat)
      WHERE at <= ${now} AND deadline > ${now} AND user_id IS NOT NULL
    )
    UPDATE decisions SET remind_at = CASE WHEN at > ${now} THEN at END
    FROM due WHERE (decisions.game_id, decisions.seat) = (due.game_id, due.seat)`
  return looked.count
}
