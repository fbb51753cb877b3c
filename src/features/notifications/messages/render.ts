import type { Game } from '../../games/game.js'
import { DAY, secondsAfter } from '../../../infra/clock.js'
import type { Channel, Notification, User } from '../../../infra/database/generated/client.js'
import type { Services } from '../../../operations/services.js'
import { noticeContext } from '../../games/notice-context.js'
import { linkTo } from '../mail/links.js'
import { messageId } from '../message-id.js'
import { readNotice } from '../stored-notice.js'
import { withGame } from './game-text.js'
import type { RenderedText } from './message.js'
import { localMoment, WORDS } from './words.js'

/** Notifications that a person has just asked for. Quiet hours and the digest do not delay them. */
export type RequestedType = 'channel.hello' | 'mail.confirm' | 'mail.sign_in'

export async function enqueue(
  { db, clock }: Services,
  channelId: string,
  type: RequestedType,
): Promise<void> {
  const now = clock()
  await db.prisma.notification.create({
    data: { id: messageId(), channelId, type, data: {}, createdAt: now, dueAt: now },
  })
}

/** Puts a notification into words, just before it is sent. Null if there is nothing left to say. */
export async function render(
  services: Services,
  channel: Channel,
  user: User,
  notification: Notification,
): Promise<RenderedText | null> {
  const { site } = services.notifications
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
      const url = linkTo(site, channel, 'confirm', String(until.getTime()))
      return withLink(words.confirm, words.confirmFor(user.name), url, until)
    }
    case 'mail.sign_in': {
      // The link is made only now, so that the stored notification holds no way into the account.
      const { code, expiresAt } = await services.accounts.createSignInLink(user.id)
      return withLink(words.signIn, words.signInAs(user.name), `${site}/sign-in#${code}`, expiresAt)
    }
    default:
      return renderNotice(services, user, notification)
  }
}

async function renderNotice(
  services: Services,
  user: User,
  notification: Notification,
): Promise<RenderedText | null> {
  const { games, notifications } = services
  const { people, data } = readNotice(notification)
  if (!people) throw new Error(`The notice ${notification.type} has no wording.`)
  let game: Promise<Game> | undefined
  const context = noticeContext(games, () => (game ??= games.load(data.gameId ?? '')), user)
  const text = await people.word(data, context)
  if (!text) return null
  const lines = (text.lines ?? []).map((line) => (typeof line === 'string' ? line : line[user.language]))
  const rendered = { subject: text.subject[user.language], lines }
  return data.gameId ? withGame(rendered, text, context, user, notifications.site) : rendered
}
