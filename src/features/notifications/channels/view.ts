import { ChannelKind } from '../../../infra/database/database.js'
import type { Channel } from '../../../infra/database/generated/client.js'
import type { Courier } from '../courier.js'
import { type Kind, KINDS } from '../events.js'
import { carrierOf } from './carriers.js'

export type ChannelStatus = 'UNCONFIRMED' | 'ACTIVE' | 'FAILING' | 'DISABLED'

export interface ChannelView {
  readonly channel: ChannelKind
  /** A mail address, or the host of a chat app's URL, the rest of which is a secret. */
  readonly address: string | null
  readonly status: ChannelStatus
  readonly kinds: readonly Kind[]
  readonly lastFailure: string | null
}

export interface QuietHours {
  readonly from: string
  readonly until: string
}

/** How and when a person is told of their games. */
export interface Notifications {
  readonly available: readonly ChannelKind[]
  readonly channels: readonly ChannelView[]
  readonly quietHours: QuietHours | null
  readonly digestAt: string | null
}

function availableChannels(courier: Courier): ChannelKind[] {
  return Object.values(ChannelKind).filter((kind) => carrierOf(courier, kind))
}

export async function viewNotifications(courier: Courier, userId: string): Promise<Notifications> {
  const { prisma } = courier.db
  const channels = await prisma.channel.findMany({ where: { userId }, orderBy: { kind: 'asc' } })
  const schedule = await prisma.schedule.findUnique({ where: { userId } })
  const [from, until] = [schedule?.quietFrom, schedule?.quietUntil]
  return {
    available: availableChannels(courier),
    channels: channels.map(viewChannel),
    quietHours: from && until ? { from, until } : null,
    digestAt: schedule?.digestAt ?? null,
  }
}

function viewChannel(row: Channel): ChannelView {
  const { kind: channel, muted, lastFailure } = row
  const kinds = KINDS.filter((kind) => !muted.includes(kind))
  return { channel, address: shownAddress(row), status: statusOf(row), kinds, lastFailure }
}

function shownAddress({ kind, address }: Channel): string | null {
  if (kind === 'TELEGRAM') return null
  return kind === 'MAIL' ? address : new URL(address).host
}

function statusOf({ disabledAt, failingSince, verifiedAt }: Channel): ChannelStatus {
  if (disabledAt) return 'DISABLED'
  if (!verifiedAt) return 'UNCONFIRMED'
  return failingSince ? 'FAILING' : 'ACTIVE'
}
