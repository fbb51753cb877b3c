import type { Game } from '../../games/game.js'
import type { Games } from '../../games/games.js'
import { factsOf } from '../events.js'
import { MOVE_MADE, type OutboxEvent } from '../outbox.js'
import { openDecision, type Recipient, viewFor } from '../recipient-view.js'

const WITH_A_DECISION = ['turn.due', 'turn.reminder']

/** What a webhook is sent for a notice: as a rule one body, but one for each move, and none for a late reminder. */
export async function bodiesOf(
  games: Games,
  load: (id: string) => Promise<Game>,
  notice: OutboxEvent,
  reader: Recipient | null,
): Promise<string[]> {
  const { type, data } = notice
  const facts = factsOf(notice)
  const { gameId, firstSeq = 1, seq } = facts
  if (!gameId) return [bareBody(notice)]
  // An invitation or a mention comes of no move, so it tells where the game stands.
  if (seq === undefined)
    return [bareBody({ ...notice, data: { ...data, seq: (await load(gameId)).record.seq } })]
  if (type !== MOVE_MADE && !WITH_A_DECISION.includes(type)) return [bareBody(notice)]

  const game = await load(gameId)
  const view = viewFor(games, game, reader)
  if (type === MOVE_MADE) {
    return (await view.moves(firstSeq, seq)).map((move) =>
      bareBody({ ...notice, data: { gameId, seq: move.seq, move } }),
    )
  }
  const decision = openDecision(game, view, facts) ?? null
  if (!decision && type === 'turn.reminder') return []
  const current = decision && { decisionId: decision.id, deadline: decision.deadline }
  return [bareBody({ ...notice, data: { ...data, ...current, decision } })]
}

export function bareBody({ type, at, data }: Omit<OutboxEvent, 'userId'>): string {
  return JSON.stringify({ type, timestamp: at, data })
}
