import { z } from 'zod'
import { defineOperation } from '../../operations/operation.js'
import { defineRefusal } from '../../operations/refusal.js'
import { admitPlayer, seatAt } from './game.js'
import { gameId } from './inputs.js'
import { changeAndView } from './read.js'
import { gameShape } from './views/game.js'

export const notYetMade = defineRefusal('INVALID_INPUT', 'MOVE_NOT_YET_MADE', ({ seq }: { seq: number }) => ({
  en: `This game has not reached move ${seq}.`,
  ru: `Партия ещё не дошла до хода ${seq}.`,
}))

export const markSeen = defineOperation({
  description:
    'Says how far you have read the game, for its recap. It makes no move: your orders may play their turns again, but a decision that waits for you stays yours, and a stand-in stays.',
  scope: 'PLAY',
  route: 'POST /games/{gameId}/seen',
  input: {
    gameId,
    seq: z.int32().min(0).describe('The last move that you have seen. The mark never goes back.'),
  },
  output: gameShape,
  run: (call, { gameId, seq }) =>
    changeAndView(call, gameId, (draft) => {
      const { record } = draft
      const { index, seenSeq, unattendedTurns } = seatAt(record, admitPlayer(record, call.user))
      if (seq > record.seq) throw notYetMade({ seq })
      draft.updateSeat(index, { seenSeq: Math.max(seenSeq, seq) })
      if (unattendedTurns === 0) return
      const waiting = record.deadlines.find(({ seat, announced }) => seat === index && announced)
      draft.updateSeat(index, { unattendedTurns: 0, keptQuestion: waiting?.askedAt ?? null })
    }),
})
