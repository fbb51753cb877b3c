import type { Channel } from '../../infra/database/generated/client.js'
import type { OutboxEvent } from '../../infra/database/outbox.js'
import type { Services } from '../../operations/services.js'
import { messageId } from './message-id.js'
import { kindOf, readNotice } from './stored-notice.js'

/** Of each feature, so that a player with very many games is not flooded. Reminders cover the rest. */
const MAX_PENDING = 20

/** The notices of what waits for a user's answer now, up to `limit` from each feature. */
export async function readPending(services: Services, userId: string, limit: number): Promise<OutboxEvent[]> {
  const pending = await Promise.all(
    services.games.features.map(
      async ({ pendingNotices }) => (await pendingNotices?.(services, userId, limit)) ?? [],
    ),
  )
  return pending.flat()
}

/**
 * Tells a channel that has just begun to listen of all that waits for its owner's answer. `isNews` picks the kinds of
 * notification that it has not been getting.
 */
export async function announcePending(
  services: Services,
  { id: channelId, userId }: Channel,
  isNews: (kind: string | null) => boolean = () => true,
): Promise<void> {
  const { db, clock } = services
  const now = clock()
  const pending = await readPending(services, userId, MAX_PENDING)
  // The relay has yet to claim these, and will find the channel by itself.
  const unrelayed = await db.sql<{ type: string; gameId: string | null }[]>`
    SELECT type, data->>'gameId' AS "gameId" FROM outbox WHERE due_at <= ${now} AND user_id = ${userId}`
  const notices = pending.filter((notice) => {
    const { gameId } = readNotice(notice).data
    return (
      isNews(kindOf(notice)) && !unrelayed.some((each) => each.type === notice.type && each.gameId === gameId)
    )
  })
  await db.prisma.notification.createMany({
    data: notices.map(({ type, data }) => ({
      id: messageId(`${channelId} ${type} ${JSON.stringify(data)}`),
      channelId,
      type,
      data,
      createdAt: now,
      dueAt: now,
    })),
    skipDuplicates: true,
  })
}
