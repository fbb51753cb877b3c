import { z } from 'zod'
import { type Caller, signedIn } from '../../operations/caller.js'
import { parseInput } from '../../operations/input.js'
import { Refusal } from '../../operations/refusal.js'
import type { Action } from '../../rules/engine/action.js'
import { isPlaying } from '../../rules/engine/state.js'
import { type Move, readAnswer } from './store/log.js'
import { actionInput } from './action-input.js'
import { type DecisionKey, parseDecisionId } from './decision-id.js'
import { admitPlayer } from './game.js'
import type { Games } from './games.js'
import { GameView } from './views/game.js'
import type { MoveView } from './views/move.js'

export const playInput = z.object({ gameId: z.string(), decisionId: z.string(), action: actionInput })
export const resignInput = z.object({ gameId: z.string() })

export interface PlayResult {
  readonly move: MoveView
  readonly game: GameView
}

/** Answers a decision. Sending the same answer again, however late, gives the original move. */
export async function play(games: Games, caller: Caller, input: unknown): Promise<PlayResult> {
  const user = signedIn(caller)
  const { gameId, decisionId, action } = parseInput(playInput, input)
  const key = parseDecisionId(gameId, decisionId)
  const { game, result: made } = await games.change(gameId, (draft) => {
    if (admitPlayer(draft.record, user) !== key.seat) {
      throw new Refusal('FORBIDDEN', "This is another seat's decision.")
    }
    const open = draft.openDecisions.find(
      ({ seat, openedAt }) => seat === key.seat && openedAt === key.openedAt,
    )
    return open && draft.play(open, action, 'PLAYER')
  })
  const view = new GameView(games, game, caller)
  return { move: view.move(made ?? (await originalMove(games, gameId, key, action))), game: view }
}

export async function resign(games: Games, caller: Caller, input: unknown): Promise<GameView> {
  const user = signedIn(caller)
  const { game } = await games.change(parseInput(resignInput, input).gameId, (draft) => {
    const seat = admitPlayer(draft.record, user)
    const gone = draft.match !== null && !isPlaying(draft.match.state, seat)
    if (!gone) draft.resign(seat)
  })
  return new GameView(games, game, caller)
}

async function originalMove({ db }: Games, gameId: string, key: DecisionKey, action: Action): Promise<Move> {
  const answer = await readAnswer(db.sql, gameId, key.seat, key.openedAt)
  if (answer && JSON.stringify(answer.action) === JSON.stringify(action)) return answer
  throw new Refusal('STALE_DECISION', 'This decision is not open. Read the game to see what is.')
}
