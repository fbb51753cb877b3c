import { DAY, secondsAfter } from '../../../infra/clock.js'
import type { Channel, Letter, User } from '../../../infra/database/generated/client.js'
import type { Services } from '../../../operations/services.js'
import { factsOf } from '../events.js'
import { linkTo } from '../mail/links.js'
import { messageId } from '../message-id.js'
import { gameNote } from './game-notes.js'
import type { RenderedText } from './message.js'
import { localMoment, WORDS } from './words.js'

/** Letters that a person asks for. They are never held. */
export type RequestedType = 'channel.hello' | 'mail.confirm' | 'mail.sign_in'

export async function enqueue(
  { db, clock }: Services,
  channelId: string,
  type: RequestedType,
): Promise<void> {
  const now = clock()
  await db.prisma.letter.create({
    data: { id: messageId(), channelId, type, data: {}, createdAt: now, dueAt: now },
  })
}

/** Words a letter just before it goes. Null if there is no longer anything to say. */
export async function render(
  services: Services,
  channel: Channel,
  user: User,
  notification: Letter,
): Promise<RenderedText | null> {
  const facts = factsOf(notification)
  if (facts.gameId) return gameNote(services, user, notification.type, facts.gameId, facts)

  const words = WORDS[user.language]
  const withLink = (label: string, line: string, url: string, until: Date): RenderedText => ({
    subject: label,
    lines: [line, words.goodUntil(localMoment(until, user)), words.notYou],
    link: { label, url },
  })
  switch (notification.type) {
    case 'channel.hello':
      return { subject: words.hello, lines: [words.helloTo(user.name)] }
    case 'mail.confirm': {
      const until = secondsAfter(services.clock(), DAY)
      const url = linkTo(services.notifications.site, channel, 'confirm', String(until.getTime()))
      return withLink(words.confirm, words.confirmFor(user.name), url, until)
    }
    case 'mail.sign_in': {
      // Made only now, so that no stored letter holds a way into the account.
      const { code, expiresAt } = await services.accounts.createSignInLink(user.id)
      return withLink(
        words.signIn,
        words.signInAs(user.name),
        `${services.notifications.site}/sign-in#${code}`,
        expiresAt,
      )
    }
    default:
      return {
        subject: words.switchedOff(facts.destination ?? ''),
        lines: [facts.reason ?? '', words.switchOn],
      }
  }
}
