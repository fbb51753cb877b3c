import { z } from 'zod'
import { HOUR } from '../../infra/clock.js'
import { defineRate } from '../../infra/limits/quotas.js'
import type { User } from '../../operations/caller.js'
import { line } from '../../operations/input.js'
import { defineOperation } from '../../operations/operation.js'
import { defineRefusal } from '../../operations/refusal.js'
import { blocks, isBlockedByAny } from '../accounts/blocks.js'
import { findUser } from '../accounts/find-user.js'
import { admitPlayer, isInvited, mustBeOpen, peopleOf, seatOf } from '../games/game.js'
import { gameId } from '../games/inputs.js'
import { changeAndView } from '../games/read.js'
import type { GameRecord } from '../games/store/game-record.js'
import { gameShape } from '../games/views/game.js'
import { requireHost } from './host.js'
import { declineStoredInvitation, storeInvitation } from './invitation-store.js'

const MAX_INVITEES = 20
export const INVITING = defineRate('TOO_MANY_INVITATIONS', {
  max: 100,
  seconds: HOUR,
  of: { en: 'invitations', ru: 'приглашений' },
})

const tooManyInvitees = defineRefusal('LIMIT_EXCEEDED', 'TOO_MANY_INVITEES', ({ max }: { max: number }) => ({
  en: `A game may have at most ${max} unanswered invitations.`,
  ru: `Приглашений без ответа в партии может быть не больше ${max}.`,
}))

/** It does not say who blocks whom. */
export const cannotInvite = defineRefusal('FORBIDDEN', 'CANNOT_INVITE', ({ name }: { name: string }) => ({
  en: `${name} cannot be invited to this game.`,
  ru: `Игрока ${name} нельзя пригласить в эту партию.`,
}))

const alreadyDeclined = defineRefusal(
  'ILLEGAL_ACTION',
  'INVITATION_DECLINED',
  ({ name }: { name: string }) => ({
    en: `${name} has turned this game down, and cannot be invited to it again. Its link still lets them in.`,
    ru: `От игрока ${name} уже был отказ, и второй раз в эту партию пригласить нельзя. Войти по ссылке по-прежнему можно.`,
  }),
)

export const invitePlayer = defineOperation({
  description:
    'Invites a user by name, once to a game. They are told, and may then see the open game and join it without its code.',
  scope: 'PLAY',
  route: 'POST /games/{gameId}/invitations',
  input: { gameId, name: line(100).describe("The user's name, in any case.") },
  output: gameShape,
  async run({ games, caller, user }, { gameId, name }) {
    await games.quotas.spend(INVITING, user.id)
    // Checked before the look-up too, so that an outsider learns nothing about names.
    const before = (await games.load(gameId)).record
    requireInviter(before, user)
    const guest = await findUser(games.db, name)
    const { sql } = games.db
    const isBarred =
      (await blocks(sql, guest.id, user.id)) || (await isBlockedByAny(sql, peopleOf(before), guest.id))
    return changeAndView({ games, caller }, gameId, (draft) => {
      const { record, now } = draft
      requireInviter(record, user)
      if (seatOf(record, guest) !== null || isInvited(record, guest)) return
      if (isBarred) throw cannotInvite({ name: guest.name })
      if (record.removed.includes(guest.id)) requireHost(record, user)
      if (record.invitees.length >= MAX_INVITEES) throw tooManyInvitees({ max: MAX_INVITEES })
      draft.alsoStore(async (tx) => {
        if (!(await storeInvitation(tx, record.id, user, guest, now)))
          throw alreadyDeclined({ name: guest.name })
      })
    })
  },
})

export const declineInvitation = defineOperation({
  description: 'Turns down an invitation.',
  scope: 'PLAY',
  route: 'POST /games/{gameId}/decline',
  input: { gameId },
  async run({ games, user }, { gameId }) {
    const where = { gameId, userId: user.id, status: 'OPEN' } as const
    if (!z.guid().safeParse(gameId).success || (await games.db.prisma.invitation.count({ where })) === 0)
      return
    await games.change(gameId, (draft) =>
      draft.alsoStore((tx) => declineStoredInvitation(tx, gameId, user.id)),
    )
  },
})

function requireInviter(record: GameRecord, user: User): void {
  if (record.organiserId === null) admitPlayer(record, user)
  else requireHost(record, user)
  mustBeOpen(record)
}
