import { found } from '../engine/state.js'
import type { Sql } from '../store/connect.js'
import { type Listeners, type ListeningWebhook, readListeners } from '../store/listeners.js'
import { MOVE_MADE, type QueuedNotice } from '../store/outbox.js'
import { factsOf, isPublic, kindOf } from './events.js'

/** Who wants a notice. */
export interface Audience extends Listeners {
  readonly notice: QueuedNotice
}

export const IN_GOOD_STANDING = { deletedAt: null, suspendedAt: null }

export async function audiencesOf(sql: Sql, notices: readonly QueuedNotice[]): Promise<Audience[]> {
  const addressees = notices.map((notice) => ({
    userId: notice.userId,
    gameId: notice.userId === null ? (factsOf(notice).gameId ?? null) : null,
  }))
  const listeners = await readListeners(sql, addressees)
  return notices.map((notice, index) => {
    const { webhooks, channels } = found(listeners[index], 'listeners')
    const kind = kindOf(notice)
    return {
      notice,
      webhooks: webhooks.filter((webhook) => wants(webhook, notice)),
      channels: channels.filter(({ muted }) => kind !== null && !muted.includes(kind)),
    }
  })
}

function wants({ events, reader }: ListeningWebhook, { type }: QueuedNotice): boolean {
  if (!reader && !isPublic(type)) return false
  return events.length === 0 ? type !== MOVE_MADE : events.includes(type)
}
