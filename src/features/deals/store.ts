import type { Fragment, TransactionSql } from 'postgres'
import { secondsAfter } from '../../infra/clock.js'
import type { Sql } from '../../infra/database/connect.js'
import { CLAIM_SECONDS, MAX_CLAIMED } from '../../infra/queue/claims.js'
import { BODY_TABLES } from '../accounts/recall.js'
import type { Keyset } from '../../operations/paging.js'
import type { Seat } from '../../rules/engine/state.js'
import { defineAttachment } from '../games/store/attachments.js'
import { type Deal, isParty, type LiveDeal } from './deal.js'

const LIVE_COLUMNS = `id, status, from_seat AS "from", offer, from_user_id AS "fromUserId", to_user_id AS "toUserId",
  (extract(epoch FROM expires_at) * 1000)::float8 AS "expiresAt"`
const COLUMNS = `${LIVE_COLUMNS}, game_id AS "gameId", note, counter_to AS "counterTo", cause, seq,
  created_at AS "createdAt", position AS key,
  EXISTS (SELECT FROM blocks WHERE user_id = to_user_id AND blocked_id = from_user_id OFFSET 0) AS "isProposerBlocked"`

export const LIVE_DEALS = 'deals'

/** A game's open and agreed deals, oldest first. */
export const liveDeals = defineAttachment<LiveDeal>({
  name: LIVE_DEALS,
  select: `SELECT json_agg(live) FROM (
    SELECT ${LIVE_COLUMNS} FROM deals WHERE game_id = games.id AND status IN ('OPEN', 'AGREED') ORDER BY position) AS live`,
  concerns: isParty,
})

export interface NewDeal extends LiveDeal {
  readonly note: string | null
  readonly counterTo: string | null
  readonly idempotencyKey: string | null
}

export async function insertDeal(
  tx: TransactionSql,
  gameId: string,
  deal: NewDeal,
  now: Date,
): Promise<void> {
  const expiresAt = new Date(deal.expiresAt)
  await tx`
    INSERT INTO deals (id, game_id, position, from_seat, from_user_id, to_user_id, offer, note, counter_to,
      idempotency_key, status, created_at, expires_at, due_at)
    VALUES (${deal.id}, ${gameId},
      (SELECT greatest(${now.getTime()}::float8, max(position) + 1) FROM deals WHERE game_id = ${gameId}),
      ${deal.from}, ${deal.fromUserId}, ${deal.toUserId}, ${JSON.stringify(deal.offer)}::text::json, ${deal.note},
      ${deal.counterTo}, ${deal.idempotencyKey}, 'OPEN', ${now}, ${expiresAt}, ${expiresAt})`
}

/** Stores a deal that is no longer open. If it has passed to another person, they do not get its note. */
export async function updateDeal(
  tx: TransactionSql,
  { id, status, fromUserId, toUserId, cause, seq }: LiveDeal & Partial<Pick<Deal, 'cause' | 'seq'>>,
): Promise<void> {
  await tx`
    UPDATE deals SET status = ${status}, from_user_id = ${fromUserId}, to_user_id = ${toUserId}, due_at = NULL,
      idempotency_key = CASE WHEN from_user_id = ${fromUserId} THEN idempotency_key END,
      note = CASE WHEN (from_user_id, to_user_id) IS NOT DISTINCT FROM (${fromUserId}::uuid, ${toUserId}::uuid) THEN note END,
      cause = ${cause ? JSON.stringify(cause) : null}::text::json, seq = ${seq ?? null}
    WHERE id = ${id}`
}

async function findDeal(sql: Sql, where: Fragment): Promise<Deal | undefined> {
  return (await sql<Deal[]>`SELECT ${sql.unsafe(COLUMNS)} FROM deals WHERE ${where}`)[0]
}

export function readDeal(sql: Sql, id: string): Promise<Deal | undefined> {
  return findDeal(sql, sql`id = ${id}`)
}

export function readDealByKey(
  sql: Sql,
  gameId: string,
  userId: string,
  key: string,
): Promise<Deal | undefined> {
  return findDeal(sql, sql`game_id = ${gameId} AND from_user_id = ${userId} AND idempotency_key = ${key}`)
}

/** The deals that a person has made or been offered in their seat, latest first. */
export function listDeals(
  sql: Sql,
  { gameId, userId, seat }: { gameId: string; userId: string; seat: Seat },
  after: Keyset | null,
  limit: number,
): Promise<(Deal & Keyset)[]> {
  const side = (where: Fragment): Fragment => sql`(
    SELECT ${sql.unsafe(COLUMNS)} FROM deals WHERE game_id = ${gameId} AND ${where}
      ${after ? sql`AND position < ${after.key}` : sql``} ORDER BY position DESC LIMIT ${limit})`
  return sql<(Deal & Keyset)[]>`
    ${side(sql`from_user_id = ${userId} AND from_seat = ${seat}`)}
    UNION ALL ${side(sql`to_user_id = ${userId} AND (offer->>'to')::int = ${seat}`)}
    ORDER BY key DESC LIMIT ${limit}`
}

/** The latest of a person's deals that lapsed after a move, earliest first. The move is kept in a deal's `cause`. */
export async function listLapsedDeals(
  sql: Sql,
  { gameId, userId, fromSeq }: { gameId: string; userId: string; fromSeq: number },
  limit: number,
): Promise<Deal[]> {
  const deals = await sql<Deal[]>`
    SELECT ${sql.unsafe(COLUMNS)} FROM deals
    WHERE game_id = ${gameId} AND status = 'LAPSED' AND ${userId} IN (from_user_id, to_user_id)
      AND (cause->>'recapSeq')::int > ${fromSeq}
    ORDER BY (cause->>'recapSeq')::int DESC, position DESC LIMIT ${limit}`
  return deals.toReversed()
}

/** The open deals that were proposed to a user, the most urgent first, each with its game's last move. */
export function listDealsAwaiting(
  sql: Sql,
  userId: string,
  limit: number,
): Promise<{ dealId: string; gameId: string; seq: number; isCounter: boolean }[]> {
  return sql`
    SELECT deals.id AS "dealId", game_id AS "gameId", games.seq, counter_to IS NOT NULL AS "isCounter"
    FROM deals JOIN games ON games.id = game_id
    WHERE to_user_id = ${userId} AND deals.status = 'OPEN' ORDER BY expires_at LIMIT ${limit}`
}

export function gamesWithDealsAwaiting(sql: Sql, userId: string): Fragment {
  return sql`SELECT game_id FROM deals WHERE to_user_id = ${userId} AND status = 'OPEN'`
}

/** Claims a batch of open deals whose time is up, and gives the game of each. */
export async function claimExpiredDeals(sql: Sql, now: Date): Promise<string[]> {
  const rows = await sql<{ gameId: string }[]>`
    WITH due AS MATERIALIZED (
      SELECT id FROM deals WHERE due_at <= ${now} ORDER BY due_at LIMIT ${MAX_CLAIMED} FOR UPDATE SKIP LOCKED
    )
    UPDATE deals SET due_at = ${secondsAfter(now, CLAIM_SECONDS)} WHERE id = ANY (ARRAY(SELECT id FROM due))
    RETURNING game_id AS "gameId"`
  return rows.map(({ gameId }) => gameId)
}

/** Removes a deleted user's notes, also from the webhook messages and feed entries that quote them. The deals stay, as moves do. */
export async function eraseNotes(tx: TransactionSql, userId: string): Promise<void> {
  const erased = await tx<{ id: string }[]>`
    UPDATE deals SET note = NULL WHERE from_user_id = ${userId} AND note IS NOT NULL RETURNING id`
  if (erased.length === 0) return
  for (const table of BODY_TABLES) {
    await tx`
      DELETE FROM ${tx(table)} WHERE type LIKE 'deal.%'
        AND substring(body FROM '"dealId":"([^"]+)"') = ANY (${erased.map(({ id }) => id)}::text[])`
  }
}
