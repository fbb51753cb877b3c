import type { Sql } from '../../infra/database/connect.js'
import { required } from '../../rules/engine/state.js'
import { factsOf, isPublic, kindOf } from './events.js'
import { type Listeners, type ListeningWebhook, readListeners } from './listeners.js'
import { MOVE_MADE, type QueuedEvent } from './outbox.js'

/** Who wants a notice. */
export interface Audience extends Listeners {
  readonly notice: QueuedEvent
}

export const IN_GOOD_STANDING = { deletedAt: null, suspendedAt: null }

export async function audiencesOf(sql: Sql, notices: readonly QueuedEvent[]): Promise<Audience[]> {
  const addressees = notices.map((notice) => ({
    userId: notice.userId,
    gameId: notice.userId === null ? (factsOf(notice).gameId ?? null) : null,
  }))
  const listeners = await readListeners(sql, addressees)
  return notices.map((notice, index) => {
    const { webhooks, channels } = required(listeners[index], 'listeners')
    const kind = kindOf(notice)
    return {
      notice,
      webhooks: webhooks.filter((webhook) => wants(webhook, notice)),
      channels: channels.filter(({ muted }) => kind !== null && !muted.includes(kind)),
    }
  })
}

function wants({ events, reader }: ListeningWebhook, { type }: QueuedEvent): boolean {
  if (!reader && !isPublic(type)) return false
  return events.length === 0 ? type !== MOVE_MADE : events.includes(type)
}
