import { z } from 'zod'
import { DAY, latest, secondsAfter } from '../../../infra/clock.js'
import { whole } from '../../../operations/fields.js'
import { orElse } from '../../../operations/input.js'
import { type Call, defineOperation } from '../../../operations/operation.js'
import { defineRefusal } from '../../../operations/refusal.js'
import type { Draft } from '../../games/draft.js'
import { EXPIRIES_BEFORE_A_STAND_IN, peopleInPlay } from '../../games/game.js'
import { gameId } from '../../games/inputs.js'
import { readRecord } from '../../games/read.js'
import type { Deadline } from '../../games/store/game-record.js'
import { audited, type AuditedAction, operatorOf, reason } from '../audit.js'
import { adminGame, type GameSummary, summaryOf } from '../queries/games.js'

const MAX_EXTENSION_SECONDS = 60 * DAY

const noSuchDeadline = defineRefusal('ILLEGAL_ACTION', 'NO_SUCH_DEADLINE', {
  en: 'There is no such open deadline.',
  ru: 'Такого открытого срока нет.',
})

const noPersonInSeat = defineRefusal('ILLEGAL_ACTION', 'NO_PERSON_IN_SEAT', ({ seat }: { seat: number }) => ({
  en: `No person is playing in seat ${seat}.`,
  ru: `На месте ${seat} не играет человек.`,
}))

export const extendDeadline = defineOperation({
  description: 'For admins. Puts a deadline off; one that has passed, from now.',
  scope: 'ADMIN',
  kind: 'mutation',
  input: {
    gameId,
    seat: orElse(z.int(), null).describe('For whom; by default, for all who owe a decision.'),
    seconds: whole('How much, up to 60 days.').min(1).max(MAX_EXTENSION_SECONDS),
    reason,
  },
  output: adminGame,
  run(call, { gameId, seat, seconds, reason }) {
    const detail = `${seconds} s for ${seat === null ? 'every seat' : `seat ${seat}`}`
    return change(call, { action: 'extendDeadline', subject: gameId, detail, reason }, (draft) => {
      const { deadlines } = draft.record
      const isChosen = (deadline: Deadline): boolean => seat === null || deadline.seat === seat
      if (!deadlines.some(isChosen)) throw noSuchDeadline()
      const extended = (deadline: Deadline): Deadline => ({
        ...deadline,
        seconds: deadline.seconds + seconds,
        at: secondsAfter(latest(deadline.at, draft.now), seconds),
      })
      draft.update({ deadlines: deadlines.map((each) => (isChosen(each) ? extended(each) : each)) })
    })
  },
})

export const handSeatToBot = defineOperation({
  description: 'For admins. Lets a bot play for a person, until they move or call `carryOn`.',
  scope: 'ADMIN',
  kind: 'mutation',
  input: { gameId, seat: whole('The seat.'), reason },
  output: adminGame,
  run(call, { gameId, seat, reason }) {
    const action = { action: 'handSeatToBot', subject: gameId, detail: `seat ${seat}`, reason }
    return change(call, action, (draft) => {
      if (!peopleInPlay(draft).some(({ index }) => index === seat)) throw noPersonInSeat({ seat })
      draft.updateSeat(seat, { expiries: EXPIRIES_BEFORE_A_STAND_IN })
    })
  },
})

async function change(
  { games, user }: Call,
  action: AuditedAction & { subject: string },
  decide: (draft: Draft) => void,
): Promise<GameSummary> {
  const { id } = await readRecord(games, action.subject)
  await audited(games, operatorOf(user), action, () => games.change(id, decide))
  return summaryOf(games, id)
}
