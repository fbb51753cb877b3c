import { text } from '../../operations/fields.js'
import { defineNotice } from '../../operations/notice.js'
import { isInvited, seatOf } from '../games/game.js'
import { gameFields, withLatestSeq } from '../games/notice-context.js'

const data = { gameId: gameFields.gameId, from: text('Who invites you.') }

/** It has no invite code: that is for the game's players, and a user who is invited by name needs none. */
export const gameInvited = defineNotice({
  type: 'game.invited',
  description: 'You are invited to a game.',
  isPublic: false,
  data,
  webhook: withLatestSeq(data),
  people: {
    kind: () => 'INVITATION',
    async word({ from }, context) {
      const [{ record }, { recipient }] = [await context.game(), context]
      if (!recipient || !isInvited(record, recipient) || seatOf(record, recipient) !== null) return null
      // The block may have come while the notice waited for a digest.
      const inviter = { blockedBy: { some: { userId: recipient.id } } }
      if (
        await context.db.prisma.invitation.count({
          where: { gameId: record.id, userId: recipient.id, inviter },
        })
      )
        return null
      return {
        subject: { en: `${from} invites you to a game`, ru: `${from} приглашает вас в игру` },
        linkLabel: { en: 'Join the game', ru: 'Присоединиться' },
      }
    },
  },
})
