import { z } from 'zod'
import { secondsAfter } from '../../../infra/clock.js'
import { parseInput } from '../../../operations/input.js'
import { Refusal } from '../../../operations/refusal.js'
import { actionInput } from '../../games/inputs.js'
import { answerDecision } from '../../games/play.js'
import type { DecisionView } from '../../games/views/decision.js'
import type { GameView } from '../../games/views/game.js'
import type { Courier } from '../courier.js'
import { tell } from '../letters/recap.js'
import { viewFor } from '../sight.js'
import type { Bearer } from './links.js'

const SECONDS_TO_PLAY_ON = 15 * 60

/** What a link's bearer may see and do. */
export interface Sitting {
  readonly view: GameView
  /** Whether the link has made its move. */
  readonly moved: boolean
  /** What has happened to the seat since, that move included. */
  readonly recap: readonly string[]
  readonly decision?: DecisionView
}

export function gameIdOf({ subject }: Bearer): string {
  return subject.replace(/\..*/, '')
}

/** Null once the link is spent: its decision was closed some other way, or its move was too long ago. */
export async function sittingOf({ db, clock, games }: Courier, bearer: Bearer): Promise<Sitting | null> {
  const { channel, user, subject: decisionId } = bearer
  const view = viewFor(games, await games.load(gameIdOf(bearer)), user)
  const decision = view.decisions.find(({ seat }) => seat === view.mySeat)
  if (decision?.id === decisionId) return { view, moved: false, recap: [], decision }

  const move = await db.prisma.mailMove.findFirst({
    where: { channelId: channel.id, decisionId, at: { gt: secondsAfter(clock(), -SECONDS_TO_PLAY_ON) } },
  })
  return move && { view, moved: true, recap: tell(view, await view.moves(move.seq, view.seq)), decision }
}

/** Answers the link's own decision or, for a while after that, a later one of the same seat. */
export async function playByLink(
  courier: Courier,
  bearer: Bearer,
  decisionId: string,
  action: unknown,
): Promise<void> {
  const { channel, user, subject } = bearer
  const sitting = await sittingOf(courier, bearer)
  if (!sitting || (!sitting.moved && decisionId !== subject)) {
    throw new Refusal('STALE_DECISION', 'This link is not good for that decision.')
  }
  const answer = {
    gameId: gameIdOf(bearer),
    decisionId,
    ...parseInput(z.object({ action: actionInput }), { action }),
  }
  const { move } = await answerDecision(courier.games, user, answer)
  if (sitting.moved) return
  const data = { channelId: channel.id, decisionId, seq: move.seq, at: move.at }
  await courier.db.prisma.mailMove.createMany({ data, skipDuplicates: true })
}
