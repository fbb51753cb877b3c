import { z } from 'zod'
import { type Caller, signedIn } from '../../../operations/caller.js'
import { DAY, secondsAfter } from '../../../infra/clock.js'
import { orElse, parseInput } from '../../../operations/input.js'
import { Refusal } from '../../../operations/refusal.js'
import type { GameRecord } from '../store/game-record.js'
import { datePauseRequest, dropLapsedRequest } from './pause-requests.js'
import type { Draft } from '../draft.js'
import { admitPlayer, hasStandIn, isPaused, peopleInPlay } from '../game.js'
import type { Games } from '../games.js'
import { GameView } from '../views/game.js'

const MAX_PAUSE_DAYS = 30
/** So that a vote of long ago cannot bring about a pause that its voter no longer wants. */
const REQUEST_SECONDS = 7 * DAY

export const pauseGameInput = z.object({
  gameId: z.string(),
  days: orElse(z.int().min(1).max(MAX_PAUSE_DAYS), MAX_PAUSE_DAYS),
})
const resuming = z.object({ gameId: z.string() })

/** Asks for a pause, or agrees to one. It begins when everyone present has, for the shortest time named. */
export async function pauseGame(games: Games, caller: Caller, input: unknown): Promise<GameView> {
  const { gameId, days } = parseInput(pauseGameInput, input)
  const user = signedIn(caller)
  admitPlayer((await games.load(gameId)).record, user)
  await expirePauseRequest(games, gameId)
  const { game, result: isNew } = await games.change(gameId, (draft) => {
    const first = !isAskedToPause(draft.record)
    vote(draft, voter(draft, caller), days)
    return first
  })
  if (isAskedToPause(game.record)) {
    await datePauseRequest(games.db.sql, gameId, secondsAfter(games.clock(), REQUEST_SECONDS), isNew)
  }
  return new GameView(games, game, caller)
}

export async function expirePauseRequest({ db, clock, pubsub }: Games, gameId: string): Promise<void> {
  if (await dropLapsedRequest(db.sql, gameId, clock())) pubsub.publish(gameId)
}

/** Ends a pause, or turns down the request for one. */
export async function resumeGame(games: Games, caller: Caller, input: unknown): Promise<GameView> {
  const { game } = await games.change(parseInput(resuming, input).gameId, (draft) => {
    voter(draft, caller)
    settlePause(draft, null)
  })
  return new GameView(games, game, caller)
}

function voter(draft: Draft, caller: Caller): number {
  const seat = admitPlayer(draft.record, signedIn(caller))
  if (peopleInPlay(draft).some(({ index }) => index === seat)) return seat
  throw new Refusal('ILLEGAL_ACTION', 'Only those still playing a running game have a say in its pause.')
}

function vote(draft: Draft, seat: number, days: number): void {
  if (isPaused(draft.record, draft.now)) return
  draft.updateSeat(seat, { pauseDays: days })

  const present = peopleInPlay(draft).filter((each) => each.index === seat || !hasStandIn(each))
  const agreed = Math.min(...present.map(({ pauseDays }) => pauseDays ?? 0))
  if (agreed > 0) settlePause(draft, secondsAfter(draft.now, agreed * DAY))
}

function isAskedToPause({ seats }: GameRecord): boolean {
  return seats.some(({ pauseDays }) => pauseDays !== null)
}

function settlePause(draft: Draft, pausedUntil: Date | null): void {
  for (const { index } of draft.record.seats) draft.updateSeat(index, { pauseDays: null })
  if (pausedUntil !== draft.record.pausedUntil) draft.update({ pausedUntil })
}
