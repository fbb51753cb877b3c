import type { OutboxEvent } from '../../infra/database/outbox.js'
import type { Services } from '../../operations/services.js'
import { dealCountered, dealProposed } from './notices.js'
import { listDealsAwaiting } from './store.js'

/** The notices of the open deals that a user has to answer. */
export async function pendingDeals(
  { db, clock }: Services,
  userId: string,
  limit: number,
): Promise<OutboxEvent[]> {
  const deals = await listDealsAwaiting(db.sql, userId, limit)
  return deals.map(({ isCounter, ...deal }) =>
    (isCounter ? dealCountered : dealProposed)(userId, { ...deal, userId }, clock()),
  )
}
