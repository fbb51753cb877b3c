import { z } from 'zod'
import { type Caller, signedIn } from '../../common/caller.js'
import { DAY, secondsAfter } from '../../common/clock.js'
import { orElse, parseInput } from '../../common/input.js'
import { Refusal } from '../../common/refusal.js'
import type { Draft } from '../draft.js'
import { admitPlayer, hasStandIn, isPaused, peopleInPlay } from '../game.js'
import type { Games } from '../games.js'
import { GameView } from '../views/game.js'

const LONGEST_PAUSE_DAYS = 30

export const pauseGameInput = z.object({
  gameId: z.string(),
  days: orElse(z.int().min(1).max(LONGEST_PAUSE_DAYS), LONGEST_PAUSE_DAYS),
})
const resuming = z.object({ gameId: z.string() })

/** Asks for a pause, or agrees to one. It begins when everyone present has, for the shortest time named. */
export async function pauseGame(games: Games, caller: Caller, input: unknown): Promise<GameView> {
  const { gameId, days } = parseInput(pauseGameInput, input)
  const { game } = await games.change(gameId, (draft) => {
    const seat = voter(draft, caller)
    if (isPaused(draft.record, draft.now)) return
    draft.updateSeat(seat, { pauseDays: days })

    const present = peopleInPlay(draft).filter((each) => each.index === seat || !hasStandIn(each))
    const agreed = Math.min(...present.map(({ pauseDays }) => pauseDays ?? 0))
    if (agreed > 0) settlePause(draft, secondsAfter(draft.now, agreed * DAY))
  })
  return new GameView(games, game, caller)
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

function settlePause(draft: Draft, pausedUntil: Date | null): void {
  for (const { index } of draft.record.seats) draft.updateSeat(index, { pauseDays: null })
  if (pausedUntil !== draft.record.pausedUntil) draft.update({ pausedUntil })
}
