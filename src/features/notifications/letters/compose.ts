import { DAY, secondsAfter } from '../../../infra/clock.js'
import type { Channel, Letter, User } from '../../../infra/database/generated/client.js'
import type { Courier } from '../courier.js'
import { factsOf } from '../events.js'
import { linkTo } from '../mail/links.js'
import { messageId } from '../message-id.js'
import { gameNote } from './game-notes.js'
import type { Note } from './note.js'
import { localMoment, WORDS } from './words.js'

/** Letters that a person asks for. They are never held. */
export type Request = 'channel.hello' | 'mail.confirm' | 'mail.sign_in'

export async function request({ db, clock }: Courier, channelId: string, type: Request): Promise<void> {
  const now = clock()
  await db.prisma.letter.create({
    data: { id: messageId(), channelId, type, data: {}, createdAt: now, dueAt: now },
  })
}

/** Words a letter just before it goes. Null if there is no longer anything to say. */
export async function compose(
  courier: Courier,
  channel: Channel,
  user: User,
  letter: Letter,
): Promise<Note | null> {
  const facts = factsOf(letter)
  if (facts.gameId) return gameNote(courier, user, letter.type, facts.gameId, facts)

  const words = WORDS[user.language]
  const withLink = (label: string, line: string, url: string, until: Date): Note => ({
    subject: label,
    lines: [line, words.goodUntil(localMoment(until, user)), words.notYou],
    link: { label, url },
  })
  switch (letter.type) {
    case 'channel.hello':
      return { subject: words.hello, lines: [words.helloTo(user.name)] }
    case 'mail.confirm': {
      const until = secondsAfter(courier.clock(), DAY)
      const url = linkTo(courier.site, channel, 'confirm', String(until.getTime()))
      return withLink(words.confirm, words.confirmFor(user.name), url, until)
    }
    case 'mail.sign_in': {
      // Made only now, so that no stored letter holds a way into the account.
      const { code, expiresAt } = await courier.createSignInLink(user.id)
      return withLink(words.signIn, words.signInAs(user.name), `${courier.site}/sign-in#${code}`, expiresAt)
    }
    default:
      return {
        subject: words.switchedOff(facts.destination ?? ''),
        lines: [facts.reason ?? '', words.switchOn],
      }
  }
}
