import { DAY, secondsAfter } from '../common/clock.js'
import type { Courier } from './courier.js'

const KEPT_FOR = 30 * DAY

type Keeper = Pick<Courier, 'db' | 'clock'>

/** Forgets old messages, apart from those that are still on their way. */
export async function prune({ db, clock }: Keeper): Promise<void> {
  const where = { createdAt: { lt: secondsAfter(clock(), -KEPT_FOR) }, dueAt: null }
  await db.prisma.delivery.deleteMany({ where })
  await db.prisma.letter.deleteMany({ where })
  await db.prisma.mailMove.deleteMany({ where: { at: { lt: secondsAfter(clock(), -DAY) } } })
}

const GIVEN_UP_OR_RETRYING = { deliveredAt: null, lastFailure: { not: null } }
export const HEALTHY = { failingSince: null, lastFailure: null, disabledAt: null }

/**
 * For an operator: tries again, now, the failed deliveries of one webhook, which is switched back on, or else
 * of all that are on. Tells how many.
 */
export async function retryDeliveries({ db, clock }: Keeper, webhookId?: string): Promise<number> {
  if (webhookId) await db.prisma.webhook.updateMany({ where: { id: webhookId }, data: HEALTHY })
  const where = { ...GIVEN_UP_OR_RETRYING, webhook: { id: webhookId, disabledAt: null } }
  return (await db.prisma.delivery.updateMany({ where, data: { dueAt: clock() } })).count
}

/** The same for mail and chat apps. */
export async function retryLetters({ db, clock }: Keeper, channelId?: string): Promise<number> {
  if (channelId) await db.prisma.channel.updateMany({ where: { id: channelId }, data: HEALTHY })
  const where = { ...GIVEN_UP_OR_RETRYING, channel: { id: channelId, disabledAt: null } }
  return (await db.prisma.letter.updateMany({ where, data: { dueAt: clock() } })).count
}
