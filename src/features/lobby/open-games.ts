import type { User } from '../../operations/caller.js'
import { defineOperation } from '../../operations/operation.js'
import { defineRefusal } from '../../operations/refusal.js'
import { expirePauseRequest } from '../games/clocks/pause.js'
import type { Draft } from '../games/draft.js'
import { admit, admitPlayer, expiryOf, hasStandIn, isOver, mustBeOpen } from '../games/game.js'
import type { Games } from '../games/games.js'
import { gameId } from '../games/inputs.js'
import { changeAndView } from '../games/read.js'
import { gameShape } from '../games/views/game.js'
import { vacateSeat } from './store.js'

const notTheHost = defineRefusal('FORBIDDEN', 'NOT_THE_HOST', {
  en: 'Only the host, who is the first person seated, may do this.',
  ru: 'Это может сделать только хозяин партии: тот, кто сел за стол первым.',
})

export const leaveGame = defineOperation({
  description:
    'Gives up your seat in an open game. The next in line becomes the host, and the last to leave cancels it.',
  scope: 'PLAY',
  route: 'POST /games/{gameId}/leave',
  input: { gameId },
  async run({ games, user }, { gameId }) {
    await games.change(gameId, (draft) => {
      const { record } = draft
      const seat = admit(record, user)
      if (seat === null || (isOver(record) && record.seq === 0)) return
      mustBeOpen(record)
      if (record.seats.every((each) => each.index === seat || hasStandIn(each))) return callOff(draft)
      const ownSalt = record.salts.findIndex((salt) => salt === record.seats[seat]?.salt)
      draft.update({ salts: record.salts.filter((_, place) => place !== ownSalt) })
      draft.alsoStore((tx) => vacateSeat(tx, record, seat))
    })
  },
})

export const cancelGame = defineOperation({
  description: 'Calls off an open game that you host.',
  scope: 'PLAY',
  route: 'POST /games/{gameId}/cancel',
  input: { gameId },
  output: gameShape,
  run: (call, { gameId }) =>
    changeAndView(call, gameId, (draft) => {
      requireHost(draft, call.user)
      if (draft.record.seq > 0) mustBeOpen(draft.record)
      if (draft.record.status === 'OPEN') callOff(draft)
    }),
})

export const startGame = defineOperation({
  description: 'Starts an open game that you host, with bots in the empty seats.',
  scope: 'PLAY',
  route: 'POST /games/{gameId}/start',
  input: { gameId },
  output: gameShape,
  run: (call, { gameId }) =>
    changeAndView(call, gameId, (draft) => {
      requireHost(draft, call.user)
      const { seq, seatCount, seats } = draft.record
      if (seq > 0) return
      mustBeOpen(draft.record)
      draft.update({ bots: seatCount - seats.length })
      draft.start()
    }),
})

/** Ends a wait that has gone on too long: for players, or for their agreement to a pause. */
export async function expireGame(games: Games, gameId: string): Promise<void> {
  await games.change(gameId, (draft) => {
    expirePauseRequest(draft)
    if (draft.record.status === 'OPEN' && expiryOf(draft.record) <= draft.now) callOff(draft)
  })
}

function callOff(draft: Draft): void {
  draft.update({ status: 'ABANDONED', finishedAt: draft.now })
}

/** The seat of a deleted account has a stand-in, who cannot host. */
function requireHost({ record }: Draft, user: User): void {
  if (record.seats.slice(0, admitPlayer(record, user)).every(hasStandIn)) return
  throw notTheHost()
}
