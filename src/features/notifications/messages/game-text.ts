import type { User } from '../../../infra/database/generated/client.js'
import type { NoticeContext, NoticeText } from '../../../operations/notice.js'
import type { RenderedText } from './message.js'
import { describeMoves, recapOf } from './recap.js'
import { localMoment, WORDS } from './words.js'

/** Adds to the text of a notice about a game: the game's name, its link, and any decision or moves. */
export async function withGame(
  { subject, lines }: RenderedText,
  { decision, moves, linkLabel }: NoticeText,
  context: NoticeContext,
  user: User,
  site: string,
): Promise<RenderedText> {
  const { language } = user
  const words = WORDS[language]
  const { title, record } = await context.game()
  const others = record.seats.flatMap((seat) => (seat.user && seat.user.id !== user.id ? seat.user.name : []))
  return {
    subject: `${subject}: ${title.name[language]}${others.length > 0 ? ` (${others.join(', ')})` : ''}`,
    recap: decision && (await recapOf(await context.view())),
    lines: [
      ...lines,
      ...(decision?.deadline ? [decision.prompt, words.answerBy(localMoment(decision.deadline, user))] : []),
      ...(moves ? describeMoves(await context.view(), moves) : []),
    ],
    link: { label: linkLabel?.[language] ?? words.openGame, url: `${site}/games/${record.id}` },
    gameId: record.id,
    decision,
  }
}
