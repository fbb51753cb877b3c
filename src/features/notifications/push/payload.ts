import { DAY, secondsBetween } from '../../../infra/clock.js'
import { clip } from '../channels/chat-text.js'
import { messageId } from '../message-id.js'
import type { Message } from '../messages/message.js'

/** In characters. At worst they come to under the 3,993 bytes that every push service must take. */
const MAX_TITLE = 120
const MAX_BODY = 500
const MIN_KEEP_SECONDS = 60
const USUAL_KEEP_SECONDS = 7 * DAY
const TOPIC_LENGTH = 32

/** What `src/web/worker/service-worker.ts` shows. */
export interface Payload {
  readonly title: string
  readonly body: string
  readonly lang: string
  /** The page that a tap opens. It has no origin, since the device knows best how it reaches the server. */
  readonly path: string
  /** A notification replaces an earlier one with the same tag. */
  readonly tag: string
  /** How many games wait for the reader, for the badge of the app's icon. */
  readonly waiting: number
}

export function payloadOf({ id, language, subject, texts }: Message, waiting: number): Payload {
  const only = texts.length === 1 ? texts[0] : undefined
  // A device shows only the first few lines, so the question comes before the recap.
  const lines = only ? [...only.lines, ...(only.recap ?? [])] : texts.map((text) => text.subject)
  const gameId = only?.gameId
  const otherPage = only ? (only.path ?? '/settings') : '/'
  return {
    title: clip(subject, MAX_TITLE),
    body: clip(lines.join('\n'), MAX_BODY),
    lang: language,
    path: gameId ? `/games/${gameId}` : otherPage,
    tag: gameId && only.decision ? `turn-${gameId}` : id,
    waiting,
  }
}

/** Tells the push service how to treat a message while its device is offline or saving power (RFC 8030). */
export function handlingHeaders(
  { texts, requested }: Message,
  { tag }: Payload,
  now: Date,
): Record<string, string> {
  const seconds = texts.map(({ deadline }) => (deadline ? secondsBetween(now, deadline) : USUAL_KEEP_SECONDS))
  return {
    ttl: String(Math.ceil(Math.max(MIN_KEEP_SECONDS, ...seconds))),
    urgency: requested || texts.some(({ deadline }) => deadline) ? 'high' : 'normal',
    // The service reads this header, so it gets a hash and no game's id.
    topic: messageId(tag).slice(-TOPIC_LENGTH),
  }
}
