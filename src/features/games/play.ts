import type { Budget } from '../../operations/budget.js'
import type { User } from '../../operations/caller.js'
import { id, object } from '../../operations/fields.js'
import { defineOperation } from '../../operations/operation.js'
import { defineRefusal } from '../../operations/refusal.js'
import type { Action } from '../../rules/engine/action.js'
import { isPlaying } from '../../rules/engine/state.js'
import { type DecisionKey, parseDecisionId } from './decision-id.js'
import type { Draft } from './draft.js'
import { admitPlayer, type Game } from './game.js'
import type { Games } from './games.js'
import { actionInput, gameId } from './inputs.js'
import { changeAndView } from './read.js'
import { type Move, readAnswer } from './store/log.js'
import { gameShape, viewOf } from './views/game.js'
import { moveShape } from './views/move.js'

const anotherSeatsDecision = defineRefusal('FORBIDDEN', 'NOT_YOUR_DECISION', {
  en: "This is another seat's decision.",
  ru: 'Это решение принимает другой игрок.',
})

const staleDecision = defineRefusal('STALE_DECISION', 'DECISION_CLOSED', {
  en: 'This decision is not open. Read the game to see what is.',
  ru: 'Этот вопрос уже закрыт. Обновите партию, чтобы увидеть нынешний.',
})

export const play = defineOperation({
  description:
    'Answers a decision. Sending the same answer again changes nothing, however late, and gives the original move.',
  scope: 'PLAY',
  route: 'POST /games/{gameId}/moves',
  input: { gameId, decisionId: id('The decision, which must be your own.'), action: actionInput },
  output: object('PlayResult', 'A move that has been stored.', {
    move: moveShape.describe('The move; for a repeat, the original one.'),
    game: gameShape.describe('The game as it is now.'),
  }),
  async run({ games, caller, user }, { gameId, decisionId, action }) {
    const { game, move } = await answerDecision(games, user, { gameId, decisionId, action }, caller.budget)
    const view = viewOf(games, game, caller)
    return { move: view.move(move), game: view }
  },
})

export const resign = defineOperation({
  description: 'Gives up, at any moment of play. Resigning again changes nothing.',
  scope: 'PLAY',
  route: 'POST /games/{gameId}/resign',
  input: { gameId },
  output: gameShape,
  run: (call, { gameId }) =>
    changeAndView(call, gameId, (draft) => {
      const seat = admitPlayer(draft.record, call.user)
      const gone = draft.match !== null && !isPlaying(draft.match.state, seat)
      if (!gone) draft.resign(seat)
    }),
})

/** Makes a user's move, or finds the original if this is a repeat. */
export async function answerDecision(
  games: Games,
  user: User,
  { gameId, decisionId, action }: { gameId: string; decisionId: string; action: Action },
  budget?: Budget,
): Promise<{ game: Game; move: Move }> {
  const key = parseDecisionId(gameId, decisionId)
  const decide = (draft: Draft): Move | undefined => {
    if (admitPlayer(draft.record, user) !== key.seat) throw anotherSeatsDecision()
    const open = draft.openDecisions.find(
      ({ seat, openedAt }) => seat === key.seat && openedAt === key.openedAt,
    )
    return open && draft.play(open, action, 'PLAYER')
  }
  const { game, result: made } = await games.change(gameId, decide, { budget })
  return { game, move: made ?? (await originalMove(games, gameId, key, action)) }
}

async function originalMove({ db }: Games, gameId: string, key: DecisionKey, action: Action): Promise<Move> {
  const answer = await readAnswer(db.sql, gameId, key.seat, key.openedAt)
  if (answer && JSON.stringify(answer.action) === JSON.stringify(action)) return answer
  throw staleDecision()
}
