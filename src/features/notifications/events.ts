import { enumOf } from '../../operations/fields.js'
import type { Seat } from '../../rules/engine/state.js'
import { MOVE_MADE } from './outbox.js'

export const notificationKind = enumOf('NotificationKind', 'What a person can be told of.', {
  TURN: 'You must decide.',
  REMINDER: '80% of your time has gone.',
  EXPIRY: 'Your time ran out, or a bot stands in for you.',
  OFFER: 'An offer for you, or the answer to yours.',
  INVITATION: 'You are invited to a game.',
  MENTION: "You are mentioned in a game's chat.",
  START: 'A game of yours has begun.',
  RESULT: 'A game of yours is over.',
  TROUBLE: 'A webhook or another channel of yours was switched off.',
})
export const KINDS = notificationKind.options
export type Kind = (typeof KINDS)[number]

/** Each type of notice: the kind that it is to a person, and whether a spectator could know of it. */
const TYPES: Readonly<Record<string, { kind: Kind | null; isPublic: boolean }>> = {
  'turn.due': { kind: 'TURN', isPublic: true },
  'turn.reminder': { kind: 'REMINDER', isPublic: true },
  'turn.expired': { kind: 'EXPIRY', isPublic: true },
  'seat.stand_in': { kind: 'EXPIRY', isPublic: true },
  'offer.answered': { kind: 'OFFER', isPublic: true },
  'game.invited': { kind: 'INVITATION', isPublic: false },
  'game.started': { kind: 'START', isPublic: true },
  'game.finished': { kind: 'RESULT', isPublic: true },
  'chat.mention': { kind: 'MENTION', isPublic: false },
  'webhook.disabled': { kind: 'TROUBLE', isPublic: false },
  'channel.disabled': { kind: 'TROUBLE', isPublic: false },
  [MOVE_MADE]: { kind: null, isPublic: true },
}

export const EVENT_TYPES = Object.keys(TYPES)

/** The fields of all types of notice together. Each type has some of them. */
export interface Facts {
  readonly gameId?: string
  readonly seq?: number
  readonly firstSeq?: number
  readonly seat?: Seat
  readonly forOffer?: boolean
  readonly afterOwnMove?: boolean
  readonly by?: Seat
  readonly accepted?: boolean
  readonly from?: string
  readonly text?: string
  /** A webhook's host or a channel's kind, and why it was switched off. */
  readonly destination?: string
  readonly reason?: string
}

export function factsOf({ data }: { data: unknown }): Facts {
  return data as Facts
}

export function isPublic(type: string): boolean {
  return TYPES[type]?.isPublic ?? false
}

/** Null for what is not a matter of choice: it is for programs alone, or was asked for just now. */
export function kindOf(notice: { type: string; data: unknown }): Kind | null {
  if (notice.type === 'turn.due' && factsOf(notice).forOffer) return 'OFFER'
  return TYPES[notice.type]?.kind ?? null
}
