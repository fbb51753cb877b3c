import { z } from 'zod'
import { type Caller, signedIn, type User } from '../../operations/caller.js'
import { orElse, parseInput } from '../../operations/input.js'
import { Refusal } from '../../operations/refusal.js'
import type { GameRecord } from '../games/store/game-record.js'
import { readVacation } from '../games/clocks/vacation-store.js'
import type { Draft } from '../games/draft.js'
import { admit, admitPlayer, isInvited, mustBeOpen, seatOf } from '../games/game.js'
import type { Games } from '../games/games.js'
import { GameView } from '../games/views/game.js'
import { type Invitation, viewInvitation } from './invitation-view.js'

const salt = z.string().regex(/^[\w-]{1,64}$/, 'must be 1 to 64 Latin letters, digits, "_" or "-"')
const inviteCode = z.string().trim().toLowerCase()
export const joinGameInput = z.object({
  gameId: z.string(),
  invite: orElse(inviteCode, null),
  salt: orElse(salt, null),
})
export const addSaltInput = z.object({ gameId: z.string(), salt })

/** Takes the next seat. The last one starts the game, in the same commit. */
export async function joinGame(games: Games, caller: Caller, input: unknown): Promise<GameView> {
  const user = signedIn(caller)
  const { gameId, invite, salt } = parseInput(joinGameInput, input)
  const { until: awayUntil } = await readVacation(games.db.sql, user.id)
  const { game } = await games.change(gameId, (draft) => {
    if (seatOf(draft.record, user) !== null) return
    if (invite !== draft.record.invite) mayJoinWithoutCode(draft.record, user)
    mustBeOpen(draft.record)
    const seat = draft.seat(user)
    draft.updateSeat(seat, { awayUntil })
    if (salt !== null) draft.addSalt(seat, salt)
    startIfFull(draft)
  })
  return new GameView(games, game, caller)
}

function mayJoinWithoutCode(record: GameRecord, user: User): void {
  admit(record, user)
  if (record.status === 'OPEN' && record.rematchOf !== null && !isInvited(record, user)) {
    throw new Refusal('FORBIDDEN', 'The seats of a rematch are kept for those who are invited.')
  }
}

export function startIfFull(draft: Draft): void {
  const { status, seats, bots, seatCount } = draft.record
  if (status === 'OPEN' && seats.length + bots === seatCount) draft.start()
}

/** Stirs a player's own text into the dice. */
export async function addSalt(games: Games, caller: Caller, input: unknown): Promise<GameView> {
  const user = signedIn(caller)
  const { gameId, salt } = parseInput(addSaltInput, input)
  const { game } = await games.change(gameId, (draft) => {
    const seat = admitPlayer(draft.record, user)
    const earlier = draft.record.seats[seat]?.salt
    if (earlier === salt) return
    if (earlier) throw new Refusal('ILLEGAL_ACTION', 'You have already added a salt to this game.')
    mustBeOpen(draft.record)
    draft.addSalt(seat, salt)
  })
  return new GameView(games, game, caller)
}

export async function readInvitation(games: Games, code: string): Promise<Invitation> {
  const invite = inviteCode.regex(/^[\da-f]+$/).safeParse(code).data
  const game = invite && (await games.db.prisma.game.findUnique({ where: { invite }, select: { id: true } }))
  if (!game) throw new Refusal('NOT_FOUND', 'There is no such invitation.')
  return viewInvitation(await games.load(game.id))
}
