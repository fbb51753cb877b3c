import type { User } from '../../../infra/database/generated/client.js'
import type { NoticeContext, NoticeText } from '../../../operations/notice.js'
import type { Services } from '../../../operations/services.js'
import { detailLines, warningLines } from './decision-text.js'
import type { RenderedText } from './message.js'
import { recentNews, tellMoves } from './news.js'
import { WORDS } from './words.js'

/** Adds to the text of a notice about a game: the game's name, its link, and any decision or moves. */
export async function withGame(
  rendered: RenderedText,
  { decision, moves, linkLabel }: NoticeText,
  context: NoticeContext,
  user: User,
  { games, notifications: { site } }: Services,
): Promise<RenderedText> {
  const { language } = user
  const words = WORDS[language]
  const game = await context.game()
  const { title, record } = game
  const others = record.seats.flatMap((seat) => (seat.user && seat.user.id !== user.id ? seat.user.name : []))
  return {
    ...rendered,
    subject: `${rendered.subject}: ${record.name ?? title.name[language]}${others.length > 0 ? ` (${others.join(', ')})` : ''}`,
    recap: [
      ...(moves ? tellMoves(await context.view(), moves) : []),
      ...(decision ? await recentNews(games, game, await context.view()) : []),
    ],
    lines: [...rendered.lines, ...(decision ? [decision.prompt] : [])],
    details: decision && detailLines(decision),
    warnings: decision && warningLines(decision),
    link: { label: linkLabel?.[language] ?? words.openGame, url: `${site}/games/${record.id}` },
    gameId: record.id,
    decision,
  }
}
