import { z } from 'zod'
import { DAY, secondsAfter } from '../../../infra/clock.js'
import type { User } from '../../../operations/caller.js'
import { orElse } from '../../../operations/input.js'
import { defineOperation } from '../../../operations/operation.js'
import { defineRefusal } from '../../../operations/refusal.js'
import type { Draft } from '../draft.js'
import { admitPlayer, hasStandIn, isPaused, peopleInPlay } from '../game.js'
import { gameId } from '../inputs.js'
import { changeAndView } from '../read.js'
import type { GameRecord } from '../store/game-record.js'
import { gameShape } from '../views/game.js'

const MAX_PAUSE_DAYS = 30
/** Votes expire, so that an old one cannot start a pause that its voter no longer wants. */
const REQUEST_SECONDS = 7 * DAY

const noSayInPause = defineRefusal('ILLEGAL_ACTION', 'NO_SAY_IN_PAUSE', {
  en: 'Only those still playing a running game have a say in its pause.',
  ru: 'О паузе решают только те, кто ещё играет в идущей партии.',
})

export const pauseGame = defineOperation({
  description:
    'Asks for a pause, or agrees to one. Once everyone has, all clocks stop for the shortest time named; moves can still be made.',
  scope: 'PLAY',
  route: 'POST /games/{gameId}/pause',
  input: {
    gameId,
    days: orElse(z.int().min(1).max(MAX_PAUSE_DAYS), MAX_PAUSE_DAYS).describe(
      `For how long at most: from 1 to ${MAX_PAUSE_DAYS}, which is the default.`,
    ),
  },
  output: gameShape,
  run: (call, { gameId, days }) =>
    changeAndView(call, gameId, (draft) => {
      const seat = voter(draft, call.user)
      expirePauseRequest(draft)
      vote(draft, seat, days)
    }),
})

/** Discards the votes of a request for a pause, if its time is up. */
export function expirePauseRequest(draft: Draft): void {
  const { pauseLapsesAt, pausedUntil } = draft.record
  if (pauseLapsesAt && pauseLapsesAt <= draft.now) closeRequest(draft, pausedUntil)
}

export const resumeGame = defineOperation({
  description: 'Ends a pause, or turns down the request for one. Any one player can.',
  scope: 'PLAY',
  route: 'POST /games/{gameId}/resume',
  input: { gameId },
  output: gameShape,
  run: (call, { gameId }) =>
    changeAndView(call, gameId, (draft) => {
      voter(draft, call.user)
      closeRequest(draft, null)
    }),
})

function voter(draft: Draft, user: User): number {
  const seat = admitPlayer(draft.record, user)
  if (peopleInPlay(draft).some(({ index }) => index === seat)) return seat
  throw noSayInPause()
}

function vote(draft: Draft, seat: number, days: number): void {
  if (isPaused(draft.record, draft.now)) return
  if (!isAskedToPause(draft.record) || !draft.record.pauseLapsesAt) {
    draft.update({ pauseLapsesAt: secondsAfter(draft.now, REQUEST_SECONDS) })
  }
  draft.updateSeat(seat, { pauseDays: days })

  const present = peopleInPlay(draft).filter((each) => each.index === seat || !hasStandIn(each))
  const agreed = Math.min(...present.map(({ pauseDays }) => pauseDays ?? 0))
  if (agreed > 0) closeRequest(draft, secondsAfter(draft.now, agreed * DAY))
}

function isAskedToPause({ seats }: GameRecord): boolean {
  return seats.some(({ pauseDays }) => pauseDays !== null)
}

function closeRequest(draft: Draft, pausedUntil: Date | null): void {
  for (const { index } of draft.record.seats) draft.updateSeat(index, { pauseDays: null })
  if (draft.record.pauseLapsesAt) draft.update({ pauseLapsesAt: null })
  if (pausedUntil !== draft.record.pausedUntil) draft.update({ pausedUntil })
}
