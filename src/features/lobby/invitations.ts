import { z } from 'zod'
import { HOUR } from '../../infra/clock.js'
import { defineRate } from '../../infra/limits/quotas.js'
import type { User } from '../../operations/caller.js'
import { line } from '../../operations/input.js'
import { defineOperation } from '../../operations/operation.js'
import { defineRefusal } from '../../operations/refusal.js'
import { userNamed } from '../accounts/users.js'
import { admitPlayer, isInvited, mustBeOpen, seatOf } from '../games/game.js'
import { gameId } from '../games/inputs.js'
import { viewGame } from '../games/read.js'
import { gameShape } from '../games/views/game.js'
import type { OutboxEvent } from '../notifications/outbox.js'
import { addInvitation, removeInvitation } from './store.js'

const MAX_INVITEES = 20
const INVITING = defineRate('TOO_MANY_INVITATIONS', {
  max: 100,
  seconds: HOUR,
  of: { en: 'invitations', ru: 'приглашений' },
})

const tooManyInvitees = defineRefusal('LIMIT_EXCEEDED', 'TOO_MANY_INVITEES', ({ max }: { max: number }) => ({
  en: `A game may have at most ${max} unanswered invitations.`,
  ru: `Приглашений без ответа в партии может быть не больше ${max}.`,
}))

export const invitePlayer = defineOperation({
  description:
    'Invites a user by name. They are told once, and may then see the open game and join it without its code.',
  scope: 'PLAY',
  route: 'POST /games/{gameId}/invitations',
  input: { gameId, name: line(100).describe("The user's name, in any case.") },
  output: gameShape,
  async run({ games, caller, user }, { gameId, name }) {
    await games.quotas.spend(INVITING, user.id)
    await games.amend(gameId, async ({ record }) => {
      admitPlayer(record, user)
      mustBeOpen(record)
      const guest = await userNamed(games.db, name)
      if (seatOf(record, guest) !== null || isInvited(record, guest)) return true
      if (record.invitees.length >= MAX_INVITEES) throw tooManyInvitees({ max: MAX_INVITEES })
      return addInvitation(games.db.sql, record, invitationNotice(gameId, user, guest, games.clock()))
    })
    return viewGame(games, caller, gameId)
  },
})

export const declineInvitation = defineOperation({
  description: 'Turns down an invitation.',
  scope: 'PLAY',
  route: 'POST /games/{gameId}/decline',
  input: { gameId },
  async run({ games, user }, { gameId }) {
    if (!z.guid().safeParse(gameId).success) return
    await removeInvitation(games.db.sql, gameId, user.id)
    games.pubsub.publish(gameId)
  },
})

export function invitationNotice(gameId: string, from: User, to: User, at: Date): OutboxEvent {
  return { type: 'game.invited', userId: to.id, data: { gameId, from: from.name }, at }
}
