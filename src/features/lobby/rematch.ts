import type { User } from '../../operations/caller.js'
import { defineOperation } from '../../operations/operation.js'
import { defineRefusal } from '../../operations/refusal.js'
import { required } from '../../rules/engine/state.js'
import { admitPlayer, type Game, isOver, peopleOf } from '../games/game.js'
import type { Games } from '../games/games.js'
import { gameId } from '../games/inputs.js'
import { newGame } from '../games/open-game.js'
import { insertGame } from '../games/store/new-game.js'
import { gameShape } from '../games/views/game.js'
import { checkGameQuotas } from './create.js'
import { invite } from './invitations.js'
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
    const { record } = await games.load(game.record.rematchId ?? (await open(games, game, user)))
    return join(call, { gameId: record.id, invite: record.invite, salt: null })
  },
})

/** Gives the id of the rematch, which another player may have opened meanwhile. */
async function open(games: Games, { record, title }: Game, host: User): Promise<string> {
  await checkGameQuotas(games, host.id, null)
  const guests = await games.db.prisma.user.findMany({
    where: { id: { in: peopleOf(record).map(({ id }) => id), not: host.id }, deletedAt: null },
    select: { id: true, name: true },
  })
  const { name, seatCount, options, clock, preset, visibility, rated } = record
  // A bot also takes the seat of anyone who has deleted their account.
  const bots = seatCount - 1 - guests.length
  const terms = { name, title: title.id, seatCount, bots, options, clock, preset, visibility, rated }
  const next = { ...newGame(games, title, terms, host), rematchOf: record.id }
  const { game } = await games.change(record.id, (draft) => {
    if (draft.record.rematchId !== null) return
    draft.alsoStore((tx) => insertGame(tx, next))
    for (const guest of guests) invite(draft, next.id, host, guest)
  })
  return required(game.record.rematchId, 'rematch')
}
