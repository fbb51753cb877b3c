import { declareReason, Refusal, type RefusalCode } from '../../operations/refusal.js'
import { narratorFor } from '../../rules/engine/narrator.js'
import { type Objection, OBJECTIONS } from '../../rules/engine/objection.js'
import type { Length } from '../../rules/engine/state.js'
import type { Language } from '../../rules/engine/text.js'
import type { Title } from '../../rules/engine/title.js'
// Importing the titles declares all of their objections.
import '../../rules/titles/index.js'
import type { Game } from './game.js'
import { gameOver } from './refusals.js'
import { seatName } from './seating.js'
import type { SeatRecord } from './store/seats.js'

function codeOf(reason: string): RefusalCode {
  return (OBJECTIONS.get(reason)?.subject ?? 'move') === 'move' ? 'ILLEGAL_ACTION' : 'INVALID_INPUT'
}

// The rules share one reason with the server, which has declared it already.
const GAME_OVER = gameOver().reason
for (const reason of OBJECTIONS.keys()) if (reason !== GAME_OVER) declareReason(reason, codeOf(reason))

/** Words an objection of the rules with this game's players, cells and currency. */
export function refusalFor(objection: Objection, { title, record }: Game): Refusal {
  return refusalWith(objection, title, record.options, record.seats)
}

/** The same where there may be no game yet. */
export function refusalWith(
  { reason, params, text }: Objection,
  title: Title,
  options: Length,
  seats: readonly SeatRecord[] = [],
): Refusal {
  const wordIn = (language: Language): string => {
    const names = seats.map((seat) => seatName(seat, language))
    return narratorFor(title, options, names, language).tell(text)
  }
  return new Refusal(codeOf(reason), { en: wordIn('en'), ru: wordIn('ru') }, reason, params)
}
