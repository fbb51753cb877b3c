import { DAY, secondsAfter } from '../../infra/clock.js'
import type { Courier } from './courier.js'

const KEPT_FOR = 30 * DAY

/** A webhook or a channel with a clean slate. */
export const HEALTHY = { failingSince: null, lastFailure: null, disabledAt: null }

/** Forgets old messages, apart from those that are still on their way. */
export async function prune({ db, clock }: Courier): Promise<void> {
  const where = { createdAt: { lt: secondsAfter(clock(), -KEPT_FOR) }, dueAt: null }
  await db.prisma.delivery.deleteMany({ where })
  await db.prisma.letter.deleteMany({ where })
  await db.prisma.mailMove.deleteMany({ where: { at: { lt: secondsAfter(clock(), -DAY) } } })
}
