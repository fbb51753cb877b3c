import type { Channel } from '../../../infra/database/generated/client.js'
import type { Reply } from '../../../operations/feature.js'
import type { Services } from '../../../operations/services.js'
import type { RenderedText } from '../messages/message.js'
import { replyHandler } from '../replies.js'
import { deadLink, linkTo, type VerifiedLink } from './links.js'

export type ReplyState = Awaited<ReturnType<Reply['read']>>

/** A link for each choice of a notice's `reply`. */
export function replyLinks(
  site: string,
  channel: Channel,
  { reply }: RenderedText,
): { label: string; url: string }[] {
  if (!reply) return []
  const subject = `${reply.kind}.${reply.id}`
  return reply.choices.map(({ key, label }) => ({
    label,
    url: linkTo(site, channel, 'reply', subject, { choice: key }),
  }))
}

/** What such a link is about, and who answers it. */
export function replyOf(services: Services, { subject }: VerifiedLink): { handler: Reply; id: string } {
  const [kind = '', ...id] = subject.split('.')
  const handler = replyHandler(services, kind)
  if (!handler) throw deadLink()
  return { handler, id: id.join('.') }
}
