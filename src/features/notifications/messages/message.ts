import type { Channel } from '../../../infra/database/generated/client.js'
import type { Language } from '../../../rules/engine/text.js'
import type { DecisionView } from '../../games/views/decision.js'

/** A notification in words. All of it is plain text, which each channel escapes in its own way. */
export interface RenderedText {
  readonly subject: string
  /** What has happened to the reader, the weightiest first. A short message may leave it out. */
  readonly recap?: readonly string[]
  readonly lines: readonly string[]
  /** What the reader needs to know to decide. A short message may leave it out, once the recap is gone. */
  readonly details?: readonly string[]
  /** The costs that the labels of actions do not show. */
  readonly warnings?: readonly string[]
  readonly link?: { readonly label: string; readonly url: string }
  readonly gameId?: string
  /** The page that it is about, if not a game's. */
  readonly path?: string
  /** What the reader is asked. */
  readonly decision?: DecisionView
  /** What else the reader can answer from the message. */
  readonly reply?: {
    readonly kind: string
    readonly id: string
    readonly choices: readonly { readonly key: string; readonly label: string }[]
  }
  /** By when the reader must answer. */
  readonly deadline?: Date
}

/** One message: a notification, or a digest of several. */
export interface Message {
  /** It stays the same when the message is sent again. */
  readonly id: string
  readonly language: Language
  readonly subject: string
  readonly texts: readonly RenderedText[]
  /** The reader has just asked for it, so it is nothing to unsubscribe from. */
  readonly requested: boolean
}

/** Sends messages to one kind of channel. */
export interface ChannelSender {
  /** The most notifications that fit one message. */
  readonly capacity: number
  /** The least time between two messages to one channel. */
  readonly gapSeconds: number
  /** Throws a `DeliveryFailure` if it does not arrive. */
  send(channel: Channel, message: Message): Promise<void>
}
