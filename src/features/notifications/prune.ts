import { DAY, secondsAfter } from '../../infra/clock.js'
import type { Services } from '../../operations/services.js'
import { pruneEntries } from './feed/store.js'

const RETENTION_SECONDS = 30 * DAY

/** Forgets old messages, apart from those that are still on their way. */
export async function prune({ db, clock }: Services): Promise<void> {
  const where = { createdAt: { lt: secondsAfter(clock(), -RETENTION_SECONDS) }, dueAt: null }
  await db.prisma.delivery.deleteMany({ where })
  await db.prisma.notification.deleteMany({ where })
  await db.prisma.pushReceipt.deleteMany({ where: { at: where.createdAt } })
  await db.prisma.mailMove.deleteMany({ where: { at: { lt: secondsAfter(clock(), -DAY) } } })
}

/** Forgets a batch of old feed entries, and gives its size. */
export function pruneFeeds({ db, clock }: Services): Promise<number> {
  return pruneEntries(db.sql, secondsAfter(clock(), -RETENTION_SECONDS))
}
