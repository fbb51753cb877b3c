import { LRUCache } from 'lru-cache'
import { type Clock, HOUR, secondsBetween } from '../../infra/clock.js'
import type { Sql } from '../../infra/database/connect.js'
import { column, loader } from '../../infra/database/loader.js'

/** One statement for all who come together, in a fixed order so that two processes cannot deadlock. */
const storeVisit = loader<{ userId: string; at: string }, object>(
  (sql, visits) => sql`
    INSERT INTO visits (user_id, at)
    SELECT id, max(at::timestamptz)
    FROM unnest(${column(sql, visits, 'userId', 'uuid')}, ${column(sql, visits, 'at', 'text')}) AS visit (id, at)
      JOIN users USING (id)
    WHERE deleted_at IS NULL GROUP BY id ORDER BY id
    ON CONFLICT (user_id) DO UPDATE SET at = excluded.at`,
)

/** Records when each user was last here, with one write an hour at most. */
export class Visits {
  private readonly stored = new LRUCache<string, Date>({ max: 100_000 })

  constructor(
    private readonly sql: Sql,
    private readonly clock: Clock,
  ) {}

  /** Takes note of a visit that is stored already, perhaps by another process. */
  remember(userId: string, at: Date): void {
    this.stored.set(userId, at)
  }

  async record(userId: string): Promise<void> {
    const now = this.clock()
    const last = this.stored.get(userId)
    if (last && Math.abs(secondsBetween(last, now)) < HOUR) return
    this.stored.set(userId, now)
    // A failure must not fail the request. The next one tries again.
    await storeVisit(this.sql, { userId, at: now.toISOString() }).catch(() => this.stored.delete(userId))
  }
}
