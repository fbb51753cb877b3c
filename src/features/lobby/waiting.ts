import { z } from 'zod'
import { type Caller, signedIn, type User } from '../../operations/caller.js'
import { parseInput } from '../../operations/input.js'
import { Refusal } from '../../operations/refusal.js'
import { vacateSeat } from './store.js'
import { expirePauseRequest } from '../games/clocks/pause.js'
import type { Draft } from '../games/draft.js'
import { admit, admitPlayer, expiryOf, hasStandIn, isOver, mustBeOpen } from '../games/game.js'
import type { Games } from '../games/games.js'
import { GameView } from '../games/views/game.js'

export const gameInput = z.object({ gameId: z.string() })

/** Gives up a seat before the start. The next in line becomes the host, and the last to go cancels the game. */
export async function leaveGame(games: Games, caller: Caller, input: unknown): Promise<void> {
  const user = signedIn(caller)
  const { gameId } = parseInput(gameInput, input)
  await games.amend(gameId, async ({ record }) => {
    const seat = admit(record, user)
    if (seat === null || (isOver(record) && record.seq === 0)) return true
    mustBeOpen(record)
    const othersWait = record.seats.some((each) => each.index !== seat && !hasStandIn(each))
    if (othersWait) return vacateSeat(games.db.sql, record, seat)
    const closing = await games.change(gameId, (draft) => {
      const unchanged = draft.record.version === record.version
      if (unchanged) close(draft)
      return unchanged
    })
    return closing.result
  })
}

export async function cancelGame(games: Games, caller: Caller, input: unknown): Promise<GameView> {
  const user = signedIn(caller)
  const { game } = await games.change(parseInput(gameInput, input).gameId, (draft) => {
    mustHost(draft, user)
    if (draft.record.seq > 0) mustBeOpen(draft.record)
    if (draft.record.status === 'OPEN') close(draft)
  })
  return new GameView(games, game, caller)
}

/** Stops waiting, and gives the empty seats to bots. */
export async function startGame(games: Games, caller: Caller, input: unknown): Promise<GameView> {
  const user = signedIn(caller)
  const { game } = await games.change(parseInput(gameInput, input).gameId, (draft) => {
    mustHost(draft, user)
    const { seq, seatCount, seats } = draft.record
    if (seq > 0) return
    mustBeOpen(draft.record)
    draft.update({ bots: seatCount - seats.length })
    draft.start()
  })
  return new GameView(games, game, caller)
}

/** Ends a wait that has gone on too long: for players, or for their agreement to a pause. */
export async function expireGame(games: Games, gameId: string): Promise<void> {
  await expirePauseRequest(games, gameId)
  await games.change(gameId, (draft) => {
    if (draft.record.status === 'OPEN' && expiryOf(draft.record) <= draft.now) close(draft)
  })
}

function close(draft: Draft): void {
  draft.update({ status: 'ABANDONED', finishedAt: draft.now })
}

/** The seat of a deleted account has a stand-in, who cannot host. */
function mustHost({ record }: Draft, user: User): void {
  if (record.seats.slice(0, admitPlayer(record, user)).every(hasStandIn)) return
  throw new Refusal('FORBIDDEN', 'Only the host, who is the first person seated, may do this.')
}
