import type { z } from 'zod'
import type { Database } from '../../infra/database/database.js'
import { nobody, onBehalfOf } from '../../operations/caller.js'
import { text, whole } from '../../operations/fields.js'
import type { NoticeContext, Recipient } from '../../operations/notice.js'
import { Refusal } from '../../operations/refusal.js'
import type { Text } from '../../rules/engine/text.js'
import type { Game } from './game.js'
import { HIDDEN_REASONS } from './refusals.js'
import type { DecisionView } from './views/decision.js'
import { type GameView, viewOf, type ViewServices } from './views/game.js'
import type { MoveView } from './views/move.js'

declare module '../../operations/notice.js' {
  interface NoticeContext {
    readonly db: Database
    /** The game that the notice's `gameId` names, as it is now. */
    game(): Promise<Game>
    /** The same game as the recipient sees it. */
    view(): Promise<GameView>
  }

  interface NoticeText {
    /** The message then has the prompt, the deadline, a recap of the game and, in mail, links to answer with. */
    readonly decision?: DecisionView
    /** The message tells the story of these moves. */
    readonly moves?: readonly MoveView[]
    /** Replaces the usual label of the link to the game. */
    readonly linkLabel?: Text
  }
}

export const gameFields = { gameId: text('The game.'), seq: whole('The move that it is about.') }
export const seatFields = { ...gameFields, userId: text('Whom it is for.'), seat: whole('Their seat.') }

/** The `webhook` of a notice that no move caused: it adds the game's latest `seq`. */
export function withLatestSeq(fields: z.ZodRawShape): {
  data: z.ZodRawShape
  build: (data: object, context: NoticeContext) => Promise<{ seq: number }[]>
} {
  return {
    data: { ...gameFields, ...fields },
    build: async (data, context) => [{ ...data, seq: (await context.game()).record.seq }],
  }
}

/** A game as a message's recipient sees it. An operator's webhook sees even a private game, as a spectator. */
export function viewFor(services: ViewServices, game: Game, recipient: Recipient | null): GameView {
  if (!recipient)
    return viewOf(services, { ...game, record: { ...game.record, visibility: 'PUBLIC' } }, nobody('en'))
  const { language, ...user } = recipient
  return viewOf(services, game, onBehalfOf(user, language))
}

export function noticeContext(
  services: ViewServices,
  game: () => Promise<Game>,
  recipient: Recipient | null,
): NoticeContext {
  return { db: services.db, recipient, game, view: async () => viewFor(services, await game(), recipient) }
}

/** The decision for which play waits on the reader, if there is one. */
export function awaitedDecision(view: GameView): DecisionView | undefined {
  return view.awaitsMe ? view.decisions.find(({ seat }) => seat === view.mySeat) : undefined
}

/** Whether a notice failed because its recipient has left a private game. There is then nothing to tell them. */
export function isHiddenNow(error: unknown): boolean {
  return error instanceof Refusal && HIDDEN_REASONS.includes(error.reason)
}
