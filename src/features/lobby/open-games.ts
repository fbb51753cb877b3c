import { id } from '../../operations/fields.js'
import { defineOperation } from '../../operations/operation.js'
import { defineRefusal } from '../../operations/refusal.js'
import type { Seat } from '../../rules/engine/state.js'
import { expirePauseRequest } from '../games/clocks/pause.js'
import type { Draft } from '../games/draft.js'
import { admit, expiryOf, hasStandIn, isOver, mustBeOpen } from '../games/game.js'
import type { Games } from '../games/games.js'
import { gameId } from '../games/inputs.js'
import { changeAndView } from '../games/read.js'
import { gameShape } from '../games/views/game.js'
import { requireHost } from './host.js'
import { declineStoredInvitation, storeRemoval } from './invitation-store.js'
import { detachRematch, vacateSeat } from './store.js'

const removingSelf = defineRefusal('INVALID_INPUT', 'CANNOT_REMOVE_SELF', {
  en: 'You cannot remove yourself. Leave the game instead.',
  ru: 'Себя убрать нельзя: выйдите из партии.',
})

const notInThisGame = defineRefusal('NOT_FOUND', 'NO_SUCH_PLAYER', {
  en: 'This person is neither seated in this game nor invited to it.',
  ru: 'Этот человек не сидит за этим столом и не приглашён.',
})

const nobodySeated = defineRefusal('ILLEGAL_ACTION', 'NOBODY_SEATED', {
  en: 'Nobody has accepted yet, so the game cannot start.',
  ru: 'Никто ещё не принял приглашение, и начать партию нельзя.',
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
      const isLast = record.seats.every((each) => each.index === seat || hasStandIn(each))
      if (isLast && record.organiserId === null) return callOff(draft)
      unseat(draft, seat)
      draft.alsoStore((tx) => declineStoredInvitation(tx, record.id, user.id))
    })
  },
})

export const removePlayer = defineOperation({
  description:
    "Removes a person from an open game that you host, or withdraws their invitation. They cannot come back, even with the game's code, unless you invite them.",
  scope: 'PLAY',
  route: 'DELETE /games/{gameId}/players/{userId}',
  input: { gameId, userId: id("The user's id.") },
  output: gameShape,
  run: (call, { gameId, userId }) =>
    changeAndView(call, gameId, (draft) => {
      const { record, now } = draft
      requireHost(record, call.user)
      mustBeOpen(record)
      if (userId === call.user.id) throw removingSelf()
      if (record.removed.includes(userId)) return
      const seat = record.seats.find(({ user }) => user?.id === userId)
      if (!seat && !record.invitees.some(({ id }) => id === userId)) throw notInThisGame()
      if (seat) unseat(draft, seat.index)
      draft.alsoStore((tx) => storeRemoval(tx, record.id, userId, now))
    }),
})

export const cancelGame = defineOperation({
  description: 'Calls off an open game that you host.',
  scope: 'PLAY',
  route: 'POST /games/{gameId}/cancel',
  input: { gameId },
  output: gameShape,
  run: (call, { gameId }) =>
    changeAndView(call, gameId, (draft) => {
      requireHost(draft.record, call.user)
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
      requireHost(draft.record, call.user)
      const { seq, seatCount, seats } = draft.record
      if (seq > 0) return
      mustBeOpen(draft.record)
      if (seats.length === 0) throw nobodySeated()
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
  const { id, rematchOf } = draft.record
  draft.update({ status: 'ABANDONED', finishedAt: draft.now })
  if (rematchOf !== null) draft.alsoStore((tx) => detachRematch(tx, rematchOf, id))
}

function unseat(draft: Draft, seat: Seat): void {
  const { record } = draft
  const ownSalt = record.salts.findIndex((salt) => salt === record.seats[seat]?.salt)
  draft.update({ salts: record.salts.filter((_, place) => place !== ownSalt) })
  draft.alsoStore((tx) => vacateSeat(tx, record, seat))
}
