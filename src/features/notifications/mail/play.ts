import { z } from 'zod'
import { secondsAfter } from '../../../infra/clock.js'
import { parseInput } from '../../../operations/input.js'
import { defineRefusal } from '../../../operations/refusal.js'
import type { Services } from '../../../operations/services.js'
import { actionInput } from '../../games/inputs.js'
import { viewFor } from '../../games/notice-context.js'
import { answerDecision } from '../../games/play.js'
import { lastOwnMove } from '../../games/recap/recap.js'
import type { DecisionView } from '../../games/views/decision.js'
import type { GameView } from '../../games/views/game.js'
import { recentNews, tellMoves } from '../messages/news.js'
import type { VerifiedLink } from './links.js'

const FOLLOW_UP_SECONDS = 15 * 60

const wrongDecision = defineRefusal('STALE_DECISION', 'LINK_FOR_ANOTHER_DECISION', {
  en: 'This link is not good for that decision.',
  ru: 'По этой ссылке на этот вопрос ответить нельзя.',
})

/** What the holder of a link to play may see and do. */
export interface PlayState {
  readonly view: GameView
  /** Whether the link has made its move. */
  readonly moved: boolean
  /** The story of the seat's latest move, and what has happened to the seat since. */
  readonly recap: readonly string[]
  readonly decision?: DecisionView
}

export function gameIdOf({ subject }: VerifiedLink): string {
  return subject.replace(/\..*/, '')
}

/** Null once the link is spent: its decision was closed some other way, or its move was too long ago. */
export async function readPlayState(
  { db, clock, games }: Services,
  link: VerifiedLink,
): Promise<PlayState | null> {
  const { channel, user, subject: decisionId } = link
  const game = await games.load(gameIdOf(link))
  const view = viewFor(games, game, user)
  const decision = view.decisions.find(({ seat }) => seat === view.mySeat)
  if (decision?.id === decisionId) return { view, moved: false, recap: [], decision }

  const move = await db.prisma.mailMove.findFirst({
    where: { channelId: channel.id, decisionId, at: { gt: secondsAfter(clock(), -FOLLOW_UP_SECONDS) } },
  })
  if (!move) return null
  const lastOwn = (await lastOwnMove(db.sql, view, move.seq)) ?? move.seq
  const story = tellMoves(view, await view.moves(lastOwn, lastOwn))
  return { view, moved: true, recap: [...story, ...(await recentNews(games, game, view))], decision }
}

/** Answers the link's own decision or, for a while after that, a later one of the same seat. */
export async function playByLink(
  services: Services,
  link: VerifiedLink,
  decisionId: string,
  action: unknown,
): Promise<void> {
  const { channel, user, subject } = link
  const state = await readPlayState(services, link)
  if (!state || (!state.moved && decisionId !== subject)) throw wrongDecision()
  const answer = {
    gameId: gameIdOf(link),
    decisionId,
    ...parseInput(z.object({ action: actionInput }), { action }),
  }
  const { move } = await answerDecision(services.games, user, answer)
  if (state.moved) return
  const data = { channelId: channel.id, decisionId, seq: move.seq, at: move.at }
  await services.db.prisma.mailMove.createMany({ data, skipDuplicates: true })
}
