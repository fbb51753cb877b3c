import { type Caller, signedIn, type User } from '../../operations/caller.js'
import { parseInput } from '../../operations/input.js'
import { Refusal } from '../../operations/refusal.js'
import { required } from '../../rules/engine/state.js'
import { asJson, isDuplicate } from '../../infra/database/database.js'
import { mustHaveRoom, newGameRow } from './create.js'
import { admitPlayer, type Game, isOver, peopleOf } from '../games/game.js'
import type { Games } from '../games/games.js'
import { joinGame } from './join.js'
import type { GameView } from '../games/views/game.js'
import { invitationNotice } from './invitations.js'
import { gameInput } from './waiting.js'

/** A game has one rematch. The first player to ask opens it and invites the others, who join by asking too. */
export async function rematch(games: Games, caller: Caller, input: unknown): Promise<GameView> {
  const user = signedIn(caller)
  const { gameId } = parseInput(gameInput, input)
  const game = await games.load(gameId)
  admitPlayer(game.record, user)
  if (!isOver(game.record) || !game.match) {
    throw new Refusal('ILLEGAL_ACTION', 'Only a game that was played to its end can have a rematch.')
  }
  if (game.record.rematchId === null) await open(games, game, user)

  const next = await games.load(required((await games.load(gameId)).record.rematchId, 'rematch'))
  return joinGame(games, caller, { gameId: next.record.id, invite: next.record.invite })
}

async function open(games: Games, { record, title }: Game, host: User): Promise<void> {
  await mustHaveRoom(games, host.id, null)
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
