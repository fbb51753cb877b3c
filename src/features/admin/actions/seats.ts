import { whole } from '../../../operations/fields.js'
import { type Call, defineOperation } from '../../../operations/operation.js'
import { defineRefusal } from '../../../operations/refusal.js'
import { extendDeadlines, extensionInput } from '../../games/clocks/extend.js'
import type { Draft } from '../../games/draft.js'
import { EXPIRIES_BEFORE_A_STAND_IN, peopleInPlay } from '../../games/game.js'
import { gameId } from '../../games/inputs.js'
import { readRecord } from '../../games/read.js'
import { audited, type AuditedAction, operatorOf, reason } from '../audit.js'
import { adminGame, type GameSummary, summaryOf } from '../queries/games.js'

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
    ...extensionInput,
    reason,
  },
  output: adminGame,
  run(call, { gameId, seat, seconds, reason }) {
    const detail = `${seconds} s for ${seat === null ? 'every seat' : `seat ${seat}`}`
    return change(call, { action: 'extendDeadline', subject: gameId, detail, reason }, (draft) =>
      extendDeadlines(draft, seat, seconds),
    )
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
