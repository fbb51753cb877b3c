import type { User } from '../../operations/caller.js'
import { defineOperation } from '../../operations/operation.js'
import { defineRefusal } from '../../operations/refusal.js'
import { required } from '../../rules/engine/state.js'
import { blocks } from '../accounts/blocks.js'
import { USER } from '../accounts/users.js'
import { admitPlayer, calledOff, type Game, isOver, peopleOf } from '../games/game.js'
import type { Games } from '../games/games.js'
import { gameId } from '../games/inputs.js'
import { newGame } from '../games/open-game.js'
import { insertGame } from '../games/store/new-game.js'
import { gameShape } from '../games/views/game.js'
import { checkGameQuotas } from './create.js'
import { storeInvitation } from './invitation-store.js'
import { join } from './join.js'
import { detachRematch } from './store.js'

const notPlayedOut = defineRefusal('ILLEGAL_ACTION', 'NO_REMATCH', {
  en: 'Only a game that was played to its end can have a rematch.',
  ru: 'Реванш возможен только после доигранной партии.',
})

export const rematch = defineOperation({
  description:
    'Opens the one rematch of a game that is over and invites its players, or joins it. One that was called off is replaced.',
  scope: 'PLAY',
  route: 'POST /games/{gameId}/rematch',
  input: { gameId },
  output: gameShape,
  async run(call, { gameId }) {
    const { games, user } = call
    const game = await games.load(gameId)
    admitPlayer(game.record, user)
    if (!isOver(game.record) || !game.match) throw notPlayedOut()
    const { rematchId } = game.record
    const existing = rematchId === null ? null : await games.load(rematchId)
    const { record } =
      existing && !calledOff(existing.record) ? existing : await games.load(await open(games, game, user))
    return join(call, { gameId: record.id, invite: record.invite, salt: null })
  },
})

/** Opens a rematch, in place of any that the game has. It gives its id, or that of one opened meanwhile. */
async function open(games: Games, { record, title }: Game, host: User): Promise<string> {
  await checkGameQuotas(games, host.id, null)
  const guests = await games.db.prisma.user.findMany({
    where: {
      id: { in: peopleOf(record).map(({ id }) => id), not: host.id },
      deletedAt: null,
      suspendedAt: null,
    },
    select: USER,
  })
  const { name, seatCount, botLevel, options, clock, preset, visibility, rated } = record
  // A bot also takes the seat of anyone whose account is deleted or suspended.
  const bots = seatCount - 1 - guests.length
  const terms = {
    name,
    title: title.id,
    seatCount,
    bots,
    botLevel,
    options,
    clock,
    preset,
    visibility,
    rated,
  }
  const next = { ...newGame(games, title, terms, host), rematchOf: record.id }
  // Across a block nobody is invited, and the seat stays free.
  const { sql } = games.db
  const isBarred = await Promise.all(
    guests.map(async ({ id }) => (await blocks(sql, id, host.id)) || blocks(sql, host.id, id)),
  )
  const invited = guests.filter((_, index) => !isBarred[index])
  const { game } = await games.change(record.id, (draft) => {
    const { rematchId } = draft.record
    if (rematchId !== null && rematchId !== record.rematchId) return
    draft.alsoStore(async (tx) => {
      if (rematchId !== null) await detachRematch(tx, record.id, rematchId)
      await insertGame(tx, next)
      for (const guest of invited) await storeInvitation(tx, next.id, host, guest, draft.now)
    })
  })
  return required(game.record.rematchId, 'rematch')
}
