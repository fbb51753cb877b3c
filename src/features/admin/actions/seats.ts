import { z } from 'zod'
import type { Caller } from '../../../operations/caller.js'
import { DAY, latest, secondsAfter } from '../../../infra/clock.js'
import { orElse, parseInput } from '../../../operations/input.js'
import { Refusal } from '../../../operations/refusal.js'
import type { Draft } from '../../games/draft.js'
import { EXPIRIES_BEFORE_A_STAND_IN, peopleInPlay } from '../../games/game.js'
import type { Games } from '../../games/games.js'
import { readRecord } from '../../games/read.js'
import type { Deadline } from '../../games/store/game-record.js'
import { audited, type Deed, type Operator, operatorOf, reason } from '../audit.js'
import { type GameSummary, summaryOf } from '../queries/games.js'

const MAX_EXTENSION_SECONDS = 60 * DAY

const extension = z.object({
  gameId: z.string(),
  seat: orElse(z.int(), null),
  seconds: z.int().min(1).max(MAX_EXTENSION_SECONDS),
  reason,
})
const handover = z.object({ gameId: z.string(), seat: z.int(), reason })

/** Gives a seat more time, or every seat that owes a decision. One that is overdue counts it from now. */
export function extendDeadline(games: Games, caller: Caller, input: unknown): Promise<GameSummary> {
  const operator = operatorOf(caller)
  const { gameId, seat, seconds, reason } = parseInput(extension, input)
  const detail = `${seconds} s for ${seat === null ? 'every seat' : `seat ${seat}`}`
  return change(games, operator, { action: 'extendDeadline', subject: gameId, detail, reason }, (draft) => {
    const { deadlines } = draft.record
    const isMeant = (deadline: Deadline): boolean => seat === null || deadline.seat === seat
    if (!deadlines.some(isMeant)) throw new Refusal('ILLEGAL_ACTION', 'There is no such open deadline.')
    const extended = (deadline: Deadline): Deadline => ({
      ...deadline,
      seconds: deadline.seconds + seconds,
      at: secondsAfter(latest(deadline.at, draft.now), seconds),
    })
    draft.update({ deadlines: deadlines.map((each) => (isMeant(each) ? extended(each) : each)) })
  })
}

/** Seats a stand-in, as three missed deadlines would. */
export function handSeatToBot(games: Games, caller: Caller, input: unknown): Promise<GameSummary> {
  const operator = operatorOf(caller)
  const { gameId, seat, reason } = parseInput(handover, input)
  const deed = { action: 'handSeatToBot', subject: gameId, detail: `seat ${seat}`, reason }
  return change(games, operator, deed, (draft) => {
    if (!peopleInPlay(draft).some(({ index }) => index === seat)) {
      throw new Refusal('ILLEGAL_ACTION', `No person is playing in seat ${seat}.`)
    }
    draft.updateSeat(seat, { expiries: EXPIRIES_BEFORE_A_STAND_IN })
  })
}

async function change(
  games: Games,
  operator: Operator,
  deed: Deed & { subject: string },
  decide: (draft: Draft) => void,
): Promise<GameSummary> {
  const { id } = await readRecord(games, deed.subject)
  await audited(games, operator, deed, () => games.change(id, decide))
  return summaryOf(games, id)
}
