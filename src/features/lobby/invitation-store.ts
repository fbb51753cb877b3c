import type { TransactionSql } from 'postgres'
import { DAY, secondsAfter } from '../../infra/clock.js'
import { insertOutboxEvent } from '../../infra/database/outbox.js'
import type { User } from '../../operations/caller.js'
import { gameInvited } from './notices.js'

/** Of one person's invitations to another in a day that are not taken up, only this many are announced. */
const MAX_UNWANTED_NOTICES = 3

/** Stores an invitation with its notice. It gives false, and stores nothing, if the guest has declined this game. */
export async function storeInvitation(
  tx: TransactionSql,
  gameId: string,
  from: User,
  to: User,
  at: Date,
): Promise<boolean> {
  const unwanted = await tx`
    SELECT FROM invitations WHERE user_id = ${to.id} AND at > ${secondsAfter(at, -DAY)} AND inviter_id = ${from.id}
      AND NOT EXISTS (SELECT FROM seats WHERE seats.game_id = invitations.game_id AND seats.user_id = ${to.id})
    LIMIT ${MAX_UNWANTED_NOTICES}`
  // A host who withdraws an invitation and repeats it gets a row back, but no second notice.
  const [earlier] = await tx<{ state: string; inviterId: string | null }[]>`
    SELECT state, inviter_id AS "inviterId" FROM invitations WHERE game_id = ${gameId} AND user_id = ${to.id}`
  if (earlier?.state === 'DECLINED') return false
  await tx`
    INSERT INTO invitations (game_id, user_id, at, inviter_id) VALUES (${gameId}, ${to.id}, ${at}, ${from.id})
    ON CONFLICT (game_id, user_id) DO UPDATE SET state = 'OPEN', at = excluded.at, inviter_id = excluded.inviter_id`
  if (!earlier?.inviterId && unwanted.count < MAX_UNWANTED_NOTICES)
    await insertOutboxEvent(tx, gameInvited(to.id, { gameId, from: from.name }, at))
  return true
}

/** The row stays, so that the user is not invited to this game again. */
export async function declineStoredInvitation(
  tx: TransactionSql,
  gameId: string,
  userId: string,
): Promise<void> {
  await tx`UPDATE invitations SET state = 'DECLINED' WHERE game_id = ${gameId} AND user_id = ${userId} AND state = 'OPEN'`
}

export async function storeRemoval(
  tx: TransactionSql,
  gameId: string,
  userId: string,
  at: Date,
): Promise<void> {
  await tx`
    INSERT INTO invitations (game_id, user_id, at, state) VALUES (${gameId}, ${userId}, ${at}, 'REMOVED')
    ON CONFLICT (game_id, user_id) DO UPDATE SET state = 'REMOVED'`
}
