import { asJson, isDuplicate } from '../../infra/database/database.js'
import type { User } from '../../operations/caller.js'
import { defineOperation } from '../../operations/operation.js'
import { defineRefusal } from '../../operations/refusal.js'
import { required } from '../../rules/engine/state.js'
import { admitPlayer, type Game, isOver, peopleOf } from '../games/game.js'
import type { Games } from '../games/games.js'
import { gameId } from '../games/inputs.js'
import { gameShape } from '../games/views/game.js'
import { checkGameQuotas, newGameRow } from './create.js'
import { invitationNotice } from './invitations.js'
import { join } from './join.js'

const notPlayedOut = defineRefusal('ILLEGAL_ACTION', 'NO_REMATCH', {
  en: 'Only a game that was played to its end can have a rematch.',
  ru: 'Реванш возможен только после доигранной партии.',
})

export const rematch = defineOperation({
  description: 'Opens the one rematch of a game that is over and invites its players, or joins it.',
  scope: 'PLAY',
  route: 'POST /games/{gameId}/rematch',
  input: { gameId },
  output: gameShape,
  async run(call, { gameId }) {
    const { games, user } = call
    const game = await games.load(gameId)
    admitPlayer(game.record, user)
    if (!isOver(game.record) || !game.match) throw notPlayedOut()
    if (game.record.rematchId === null) await open(games, game, user)
    const { record } = await games.load(required((await games.load(gameId)).record.rematchId, 'rematch'))
    return join(call, { gameId: record.id, invite: record.invite, salt: null })
  },
})

async function open(games: Games, { record, title }: Game, host: User): Promise<void> {
  await checkGameQuotas(games, host.id, null)
  const { prisma } = games.db
  const { seatCount, bots, options, clock, preset, visibility } = record
  const terms = { title: title.id, seatCount, bots, options, clock, preset, visibility }
  const row = newGameRow(games, title, terms, host)
  const at = games.clock()
  const guests = await prisma.user.findMany({
    where: { id: { in: peopleOf(record).map(({ id }) => id), not: host.id }, deletedAt: null },
    select: { id: true, name: true },
  })
  const notices = guests.map((guest) => invitationNotice(row.id, host, guest, at))
  try {
    await prisma.$transaction([
      prisma.game.update({ where: { id: record.id }, data: { version: { increment: 1 } } }),
      prisma.game.create({ data: { ...row, rematchOf: record.id } }),
      prisma.invitation.createMany({ data: guests.map(({ id }) => ({ gameId: row.id, userId: id, at })) }),
      prisma.notice.createMany({
        data: notices.map((notice) => ({ ...notice, data: asJson(notice.data), dueAt: at })),
      }),
    ])
  } catch (error) {
    // Another player asked at the same moment.
    if (!isDuplicate(error)) throw error
  }
  games.pubsub.publish(record.id)
}
