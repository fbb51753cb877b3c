import { nobody, onBehalfOf, type User } from '../../operations/caller.js'
import type { Language } from '../../rules/engine/text.js'
import type { Game } from '../games/game.js'
import type { Games } from '../games/games.js'
import type { DecisionView } from '../games/views/decision.js'
import { type GameView, viewOf } from '../games/views/game.js'
import type { Facts } from './events.js'

export interface Recipient extends User {
  readonly language: Language
}

/** A game as a message's recipient sees it. An operator's webhook sees even a private game, as a spectator. */
export function viewFor(games: Games, game: Game, reader: Recipient | null): GameView {
  if (reader) return viewOf(games, game, onBehalfOf({ id: reader.id, name: reader.name }, reader.language))
  return viewOf(games, { ...game, record: { ...game.record, visibility: 'PUBLIC' } }, nobody('en'))
}

/** The question that a seat had to answer at a notice's move, if it is still open. It may have a new id. */
export function openDecision(
  { record }: Game,
  view: GameView,
  { seat, seq = 0 }: Facts,
): DecisionView | undefined {
  const unanswered = record.deadlines.some((each) => each.seat === seat && each.askedAt <= seq)
  return unanswered ? view.decisions.find((decision) => decision.seat === seat) : undefined
}
