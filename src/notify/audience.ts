import type { Database } from '../store/database.js'
import type { Channel, Webhook } from '../store/generated/client.js'
import { MOVE_MADE, type QueuedNotice } from '../store/outbox.js'
import { factsOf, isPublic, kindOf } from './events.js'
import type { Reader } from './sight.js'

export type Listener = Webhook & { readonly user: Reader | null }

/** Who wants a notice. */
export interface Audience {
  readonly notice: QueuedNotice
  readonly webhooks: readonly Listener[]
  readonly channels: readonly Channel[]
}

export const IN_GOOD_STANDING = { deletedAt: null, suspendedAt: null }

/** The same few statements for a batch of any size. */
export async function audiencesOf(
  { prisma }: Database,
  notices: readonly QueuedNotice[],
): Promise<Audience[]> {
  const tables = notices.flatMap((notice) => (notice.userId === null ? (factsOf(notice).gameId ?? []) : []))
  const seats =
    tables.length === 0
      ? []
      : await prisma.seat.findMany({
          where: { gameId: { in: tables } },
          select: { gameId: true, userId: true },
        })
  const theirs = {
    userId: { in: [...new Set([...notices, ...seats].flatMap(({ userId }) => userId ?? []))] },
    user: IN_GOOD_STANDING,
  }
  const operators = {
    allGames: true,
    OR: [{ userId: null }, { user: { ...IN_GOOD_STANDING, isAdmin: true } }],
  }
  const webhooks = await prisma.webhook.findMany({
    where: { disabledAt: null, OR: [{ ...theirs, allGames: false }, operators] },
    include: { user: { select: { id: true, name: true, language: true } } },
  })
  const channels = await prisma.channel.findMany({
    where: { ...theirs, disabledAt: null, verifiedAt: { not: null } },
  })

  return notices.map((notice) => {
    const { gameId } = factsOf(notice)
    const people = notice.userId === null ? seats.filter((seat) => seat.gameId === gameId) : [notice]
    const isFor = (owner: { userId: string | null }): boolean =>
      people.some(({ userId }) => userId === owner.userId)
    const kind = kindOf(notice)
    return {
      notice,
      webhooks: webhooks.filter(
        (each) => (each.allGames ? isPublic(notice.type) : isFor(each)) && wants(each, notice),
      ),
      channels: channels.filter((each) => isFor(each) && kind !== null && !each.muted.includes(kind)),
    }
  })
}

function wants({ events }: Webhook, { type }: QueuedNotice): boolean {
  return events.length === 0 ? type !== MOVE_MADE : events.includes(type)
}
