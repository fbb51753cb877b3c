import { z } from 'zod'
import { DAY, HOUR, secondsAfter } from '../../../infra/clock.js'
import { defineRate } from '../../../infra/limits/quotas.js'
import type { User } from '../../../operations/caller.js'
import { orElse } from '../../../operations/input.js'
import type { Notice } from '../../../operations/notice.js'
import { defineOperation } from '../../../operations/operation.js'
import { defineRefusal } from '../../../operations/refusal.js'
import type { Draft } from '../draft.js'
import { admitPlayer, hasStandIn, isPaused, peopleInPlay } from '../game.js'
import { gameId } from '../inputs.js'
import { toSeat, type ToSeat } from '../notices.js'
import { changeAndView } from '../read.js'
import type { GameRecord } from '../store/game-record.js'
import { gameShape } from '../views/game.js'
import { pauseDeclined, pauseEnded, pauseRequested, pauseStarted } from './pause-notices.js'

const MAX_PAUSE_DAYS = 30
/** Votes expire, so that an old one cannot start a pause that its voter no longer wants. */
const REQUEST_SECONDS = 7 * DAY

/** A request writes to every other player. */
const PAUSE_VOTES = defineRate('TOO_MANY_PAUSE_VOTES', {
  max: 120,
  seconds: HOUR,
  of: { en: 'requests for a pause', ru: 'просьб о паузе' },
})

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
  async run(call, { gameId, days }) {
    await call.quotas.spend(PAUSE_VOTES, call.user.id)
    return changeAndView(call, gameId, (draft) => {
      const seat = voter(draft, call.user)
      expirePauseRequest(draft)
      vote(draft, seat, days)
    })
  },
})

/** Discards the votes of a request for a pause, if its time is up. */
export function expirePauseRequest(draft: Draft): void {
  const { pauseLapsesAt, pausedUntil } = draft.record
  if (!pauseLapsesAt || pauseLapsesAt > draft.now) return
  if (isAskedToPause(draft.record)) tellOthers(draft, pauseDeclined, null, {})
  closeRequest(draft, pausedUntil)
}

/** Counts the votes again, since a player who had not agreed may have left the game or been given a stand-in. */
export function recountPauseVotes(draft: Draft): void {
  if (!isAskedToPause(draft.record) || draft.repaired) return
  expirePauseRequest(draft)
  const playing = peopleInPlay(draft)
  if (playing.every(({ pauseDays }) => pauseDays === null)) closeRequest(draft, draft.record.pausedUntil)
  else beginIfAgreed(draft, null)
}

export const resumeGame = defineOperation({
  description: 'Ends a pause, or turns down the request for one. Any one player can.',
  scope: 'PLAY',
  route: 'POST /games/{gameId}/resume',
  input: { gameId },
  output: gameShape,
  run: (call, { gameId }) =>
    changeAndView(call, gameId, (draft) => {
      const seat = voter(draft, call.user)
      if (isPaused(draft.record, draft.now)) tellOthers(draft, pauseEnded, seat, {})
      else if (isAskedToPause(draft.record)) tellOthers(draft, pauseDeclined, seat, {})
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
  const isNew = !isAskedToPause(draft.record)
  const expiresAt = (isNew ? null : draft.record.pauseLapsesAt) ?? secondsAfter(draft.now, REQUEST_SECONDS)
  if (expiresAt !== draft.record.pauseLapsesAt) draft.update({ pauseLapsesAt: expiresAt })
  draft.updateSeat(seat, { pauseDays: days })
  if (!beginIfAgreed(draft, seat) && isNew) tellOthers(draft, pauseRequested, seat, { days, expiresAt })
}

/** Begins the pause if every person at the table has agreed. A player with a stand-in counts only as they vote. */
function beginIfAgreed(draft: Draft, voting: number | null): boolean {
  const present = peopleInPlay(draft).filter((each) => each.index === voting || !hasStandIn(each))
  const days = Math.min(...present.map(({ pauseDays }) => pauseDays ?? 0))
  if (present.length === 0 || days === 0) return false
  const until = secondsAfter(draft.now, days * DAY)
  closeRequest(draft, until)
  tellOthers(draft, pauseStarted, voting, { until })
  return true
}

/** Tells every person still playing, apart from the one in seat `by`, who took the step. */
function tellOthers<More extends object>(
  draft: Draft,
  notice: Notice<ToSeat & { by: number | null } & More>,
  by: number | null,
  more: More,
): void {
  for (const { index } of peopleInPlay(draft)) {
    if (index !== by) draft.notify(...toSeat(notice, draft.record, index, draft.now, { by, ...more }))
  }
}

function isAskedToPause({ seats }: GameRecord): boolean {
  return seats.some(({ pauseDays }) => pauseDays !== null)
}

function closeRequest(draft: Draft, pausedUntil: Date | null): void {
  for (const { index } of draft.record.seats) draft.updateSeat(index, { pauseDays: null })
  if (draft.record.pauseLapsesAt) draft.update({ pauseLapsesAt: null })
  if (pausedUntil !== draft.record.pausedUntil) draft.update({ pausedUntil })
}
