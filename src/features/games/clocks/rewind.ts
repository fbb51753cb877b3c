import type { TransactionSql } from 'postgres'
import { secondsBetween } from '../../../infra/clock.js'
import { raiseVersions } from '../store/change.js'

/** Every column that holds a future time: when work is due, or a secret expires. Add new ones here. */
const FUTURE_TIMES = [
  ['games', 'due_at'],
  ['games', 'pause_lapses_at'],
  ['decisions', 'remind_at'],
  ['deals', 'due_at'],
  ['deals', 'expires_at'],
  ['seat_offers', 'expires_at'],
  ['mentions', 'at'],
  ['aborts', 'at'],
  ['visits', 'at'],
  ['online_bots', 'until'],
  ['leagues', 'due_at'],
  ['reviews', 'due_at'],
  ['held_games', 'due_at'],
  ['allowances', 'next_run_at'],
  ['outbox', 'at'],
  ['outbox', 'due_at'],
  ['webhooks', 'busy_until'],
  ['webhooks', 'failing_since'],
  ['webhooks', 'old_secret_until'],
  ['deliveries', 'due_at'],
  ['channels', 'busy_until'],
  ['channels', 'failing_since'],
  ['letters', 'due_at'],
  ['push_devices', 'paused_until'],
  ['sign_in_links', 'expires_at'],
  ['tokens', 'recovers_until'],
  ['tokens', 'expires_at'],
  ['grants', 'expires_at'],
] as const

/**
 * Shifts stored times after the clock was put back from `from` to `now`, so that everything has as long to wait as it
 * had. Dates of past events, such as moves, are left alone.
 */
export async function rewind(tx: TransactionSql, from: Date, now: Date): Promise<void> {
  // In seconds, since days would follow the session's summer time.
  const jump = tx`make_interval(secs => ${secondsBetween(now, from)}::float8)`
  for (const [table, name] of FUTURE_TIMES) {
    const column = tx(name)
    await tx`UPDATE ${tx(table)} SET ${column} = greatest(${now}, ${column} - ${jump}) WHERE ${column} > ${now}`
  }

  // A forward jump does not extend pauses and vacations, so shift only those that end impossibly late.
  await tx`
    UPDATE games SET paused_until = paused_until - ${jump}
    WHERE status = 'ACTIVE' AND paused_until > ${now}::timestamptz + interval '720 hours'`
  const users = await tx<{ id: string }[]>`
    UPDATE users SET vacation_until = vacation_until - ${jump}
    WHERE vacation_until > ${now}::timestamptz + make_interval(hours => 24 * vacation_days) RETURNING id`
  const theirGames = tx`SELECT game_id FROM seats WHERE user_id = ANY (${users.map(({ id }) => id)}::uuid[])`
  await raiseVersions(tx, tx`status = 'OPEN' AND id IN (${theirGames})`)

  // A clock that may be stopped becomes due at once, so that a worker recomputes its stop.
  const deadline = tx`${now}::timestamptz + make_interval(secs => extract(epoch FROM deadline - greatest(${from}, runs_from)))`
  await tx`
    UPDATE decisions SET deadline = ${deadline}, runs_from = least(runs_from, ${now}),
      due_at = CASE WHEN runs_from > ${now} OR due_at < deadline THEN ${now} ELSE ${deadline} END`

  // The dashboard's aggregates would skip rows dated before their end, so delete them for a worker to rebuild.
  const summed = await tx`DELETE FROM sums_until WHERE at > ${now}`
  if (summed.count > 0)
    for (const table of ['day_counts', 'running_totals']) await tx`DELETE FROM ${tx(table)}`
}
