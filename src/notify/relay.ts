import { createHash } from 'node:crypto'
import { claimNotices } from '../store/claims.js'
import type { QueuedNotice } from '../store/outbox.js'
import type { Courier, Webhook } from './webhooks.js'

/**
 * Turns a batch of the outbox into deliveries, one for each webhook that wants a notice, and tells how many
 * notices it took. If it is cut short, the batch is claimed again and gives the very same deliveries.
 */
export async function relayNotices({ db, clock }: Courier): Promise<number> {
  const notices = await claimNotices(db.sql, clock())
  if (notices.length === 0) return 0

  const webhooks = await db.prisma.webhook.findMany({
    where: { userId: { in: notices.map(({ userId }) => userId) } },
  })
  const deliveries = notices.flatMap((notice) =>
    webhooks
      .filter((webhook) => webhook.userId === notice.userId && wants(webhook, notice))
      .map(({ id }) => ({
        id: messageId(notice, id),
        webhookId: id,
        type: notice.type,
        createdAt: notice.at,
        body: bodyOf(notice),
        dueAt: notice.at,
      })),
  )
  if (deliveries.length > 0) await db.prisma.delivery.createMany({ data: deliveries, skipDuplicates: true })
  await db.prisma.notice.deleteMany({ where: { id: { in: notices.map(({ id }) => id) } } })
  return notices.length
}

function wants({ events }: Webhook, { type }: QueuedNotice): boolean {
  return events.length === 0 || events.includes(type)
}

function messageId(notice: QueuedNotice, webhookId: string): string {
  return `msg_${createHash('sha256').update(`${notice.id} ${webhookId}`).digest('hex').slice(0, 32)}`
}

function bodyOf({ type, at, data }: QueuedNotice): string {
  return JSON.stringify({ type, timestamp: at, data })
}
