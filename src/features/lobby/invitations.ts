import { z } from 'zod'
import { HOUR } from '../../infra/clock.js'
import { defineRate } from '../../infra/limits/quotas.js'
import type { User } from '../../operations/caller.js'
import { line } from '../../operations/input.js'
import { defineOperation } from '../../operations/operation.js'
import { defineRefusal } from '../../operations/refusal.js'
import { userNamed } from '../accounts/users.js'
import type { Draft } from '../games/draft.js'
import { admitPlayer, isInvited, mustBeOpen, seatOf } from '../games/game.js'
import { gameId } from '../games/inputs.js'
import { changeAndView } from '../games/read.js'
import type { GameRecord } from '../games/store/game-record.js'
import { gameShape } from '../games/views/game.js'
import { gameInvited } from './notices.js'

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
    // Checked before the look-up too, so that an outsider learns nothing about names.
    requireInviter((await games.load(gameId)).record, user)
    const guest = await userNamed(games.db, name)
    return changeAndView({ games, caller }, gameId, (draft) => {
      const { record } = draft
      requireInviter(record, user)
      if (seatOf(record, guest) !== null || isInvited(record, guest)) return
      if (record.invitees.length >= MAX_INVITEES) throw tooManyInvitees({ max: MAX_INVITEES })
      invite(draft, gameId, user, guest)
    })
  },
})

export const declineInvitation = defineOperation({
  description: 'Turns down an invitation.',
  scope: 'PLAY',
  route: 'POST /games/{gameId}/decline',
  input: { gameId },
  async run({ games, user }, { gameId }) {
    const where = { gameId, userId: user.id }
    if (!z.guid().safeParse(gameId).success || (await games.db.prisma.invitation.count({ where })) === 0)
      return
    await games.change(gameId, (draft) =>
      draft.alsoStore((tx) => tx`DELETE FROM invitations WHERE game_id = ${gameId} AND user_id = ${user.id}`),
    )
  },
})

/** Stores an invitation and its notice with a change. `gameId` is the draft's own game, or its rematch. */
export function invite(draft: Draft, gameId: string, from: User, to: User): void {
  const at = draft.now
  draft.alsoStore(
    (tx) => tx`INSERT INTO invitations (game_id, user_id, at) VALUES (${gameId}, ${to.id}, ${at})`,
  )
  draft.notify(gameInvited(to.id, { gameId, from: from.name }, at))
}

function requireInviter(record: GameRecord, user: User): void {
  admitPlayer(record, user)
  mustBeOpen(record)
}
