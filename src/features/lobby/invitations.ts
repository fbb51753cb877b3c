import { z } from 'zod'
import { type Caller, signedIn, type User } from '../../operations/caller.js'
import { HOUR } from '../../infra/clock.js'
import { line, parseInput } from '../../operations/input.js'
import { nameKey } from '../accounts/name-key.js'
import type { Rate } from '../../infra/limits/quotas.js'
import { Refusal } from '../../operations/refusal.js'
import { addInvitation, removeInvitation } from './store.js'
import type { OutboxEvent } from '../notifications/outbox.js'
import { admitPlayer, isInvited, mustBeOpen, seatOf } from '../games/game.js'
import type { Games } from '../games/games.js'
import { viewGame } from '../games/read.js'
import type { GameView } from '../games/views/game.js'
import { gameInput } from './waiting.js'

const MAX_INVITEES = 20
const INVITING: Rate = { of: 'invitations', most: 100, seconds: HOUR }

export const invitePlayerInput = gameInput.extend({ name: line(100) })

/** Lets a user see an open game and join it without its code, and tells them so, once. */
export async function invitePlayer(games: Games, caller: Caller, input: unknown): Promise<GameView> {
  const user = signedIn(caller)
  const { gameId, name } = parseInput(invitePlayerInput, input)
  await games.quotas.spend(INVITING, user.id)
  await games.amend(gameId, async ({ record }) => {
    admitPlayer(record, user)
    mustBeOpen(record)
    const guest = await userNamed(games, name)
    if (seatOf(record, guest) !== null || isInvited(record, guest)) return true
    if (record.invitees.length >= MAX_INVITEES) {
      throw new Refusal('LIMIT_EXCEEDED', `A game may have at most ${MAX_INVITEES} unanswered invitations.`)
    }
    return addInvitation(games.db.sql, record, invitationNotice(gameId, user, guest, games.clock()))
  })
  return viewGame(games, caller, gameId)
}

export async function declineInvitation(games: Games, caller: Caller, input: unknown): Promise<void> {
  const user = signedIn(caller)
  const { gameId } = parseInput(gameInput, input)
  if (!z.guid().safeParse(gameId).success) return
  await removeInvitation(games.db.sql, gameId, user.id)
  games.pubsub.publish(gameId)
}

export function invitationNotice(gameId: string, from: User, to: User, at: Date): OutboxEvent {
  return { type: 'game.invited', userId: to.id, data: { gameId, from: from.name }, at }
}

async function userNamed({ db }: Games, name: string): Promise<User> {
  const user = await db.prisma.user.findUnique({
    where: { nameKey: nameKey(name), deletedAt: null },
    select: { id: true, name: true },
  })
  if (!user) throw new Refusal('NOT_FOUND', `Nobody is called "${name}".`)
  return user
}
