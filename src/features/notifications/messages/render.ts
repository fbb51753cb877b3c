import type { Game } from '../../games/game.js'
import { DAY, secondsAfter } from '../../../infra/clock.js'
import type { Channel, Notification, User } from '../../../infra/database/generated/client.js'
import type { NoticeContext, NoticeText } from '../../../operations/notice.js'
import type { Services } from '../../../operations/services.js'
import { noticeContext } from '../../games/notice-context.js'
import { linkTo } from '../mail/links.js'
import { messageId } from '../message-id.js'
import { readNotice } from '../stored-notice.js'
import { FOLLOW_UP, wasSentAsFollowUp, wordFollowUp } from './follow-up.js'
import { withGame } from './game-text.js'
import type { RenderedText } from './message.js'
import { localMoment, WORDS } from './words.js'

/** Notifications that a person has just asked for. Quiet hours and the digest do not delay them. */
export type RequestedType = 'channel.hello' | 'mail.confirm' | 'mail.sign_in'

export async function enqueue(
  { db, clock }: Services,
  channelId: string,
  type: RequestedType,
  data: { next?: string } = {},
): Promise<void> {
  const now = clock()
  await db.prisma.notification.create({
    data: { id: messageId(), channelId, type, data, createdAt: now, dueAt: now },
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
      const { next } = readNotice(notification).data
      const query = typeof next === 'string' ? `?next=${encodeURIComponent(next).replaceAll('%2F', '/')}` : ''
      const url = `${site}/sign-in${query}#${code}`
      return withLink(words.signIn, words.signInAs(user.name), url, expiresAt)
    }
    case FOLLOW_UP:
      return renderText(services, user, notification, (context) => wordFollowUp(notification, context))
    default: {
      const { people, data } = readNotice(notification)
      if (!people) throw new Error(`The notice ${notification.type} has no wording.`)
      if (await wasSentAsFollowUp(services, channel, notification)) return null
      return renderText(services, user, notification, async (context) => people.word(data, context))
    }
  }
}

async function renderText(
  services: Services,
  user: User,
  notification: Notification,
  word: (context: NoticeContext) => Promise<NoticeText | null>,
): Promise<RenderedText | null> {
  const { games } = services
  const { gameId } = readNotice(notification).data
  let game: Promise<Game> | undefined
  const context = noticeContext(games, () => (game ??= games.load(gameId ?? '')), user)
  const text = await word(context)
  if (!text) return null

  const { language } = user
  const { subject, lines = [], reply, decision, answerBy, page } = text
  const deadline = decision?.deadline ?? answerBy
  const worded: RenderedText = {
    subject: subject[language],
    lines: lines.map((line) => (typeof line === 'string' ? line : line[language])),
    reply: reply && {
      ...reply,
      choices: reply.choices.map(({ key, label }) => ({ key, label: label[language] })),
    },
    deadline,
    ...(page && {
      path: page.path,
      link: { label: page.label[language], url: services.notifications.site + page.path },
    }),
  }
  const rendered = gameId ? await withGame(worded, text, context, user, services) : worded
  if (!deadline) return rendered
  return { ...rendered, lines: [...rendered.lines, WORDS[language].answerBy(localMoment(deadline, user))] }
}
