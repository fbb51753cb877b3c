import { list } from '../../operations/fields.js'
import { line } from '../../operations/input.js'
import { defineOperation } from '../../operations/operation.js'
import { keyedPaging } from '../../operations/paging.js'
import { defineRefusal } from '../../operations/refusal.js'
import { required } from '../../rules/engine/state.js'
import { titles } from '../../rules/titles/index.js'
import { isBlockedByAny } from '../accounts/blocks.js'
import { findUser } from '../accounts/find-user.js'
import { gamePage, pageOfGames } from '../games/game-page.js'
import { newGame } from '../games/open-game.js'
import { changeAndView } from '../games/read.js'
import { insertGame } from '../games/store/new-game.js'
import { gameTermsInput, installedTitle, termsBody, termsOf } from '../games/terms-input.js'
import { gameShape } from '../games/views/game.js'
import { checkGameQuotas, createdEarlier } from './create.js'
import { storeInvitation } from './invitation-store.js'
import { cannotInvite, INVITING } from './invitations.js'
import { startIfFull } from './join.js'
import { listOrganisedGames } from './list-store.js'

const MAX_SEATS = Math.max(...titles.map(({ seats }) => seats.max))

const wrongPlayers = defineRefusal('INVALID_INPUT', 'WRONG_PLAYER_COUNT', ({ count }: { count: number }) => ({
  en: `Name a different player for each seat without a bot: ${count} in all.`,
  ru: `Назовите по одному игроку на каждое место без бота, без повторов: всего ${count}.`,
}))

const players = list(line(100), 'The names of those to invite, one for each seat without a bot.').max(
  MAX_SEATS,
)

export const openTable = defineOperation({
  description:
    'Opens a game for named players, which you organise and sit at only if you name yourself. Each accepts with `joinGame`, and it starts when all have.',
  scope: 'PLAY',
  route: 'POST /tables',
  rest: { status: 201, body: termsBody('table', { players }) },
  input: { ...gameTermsInput, players },
  output: gameShape,
  async run(call, input) {
    const { db, games, quotas, user } = call
    const { idempotencyKey } = input
    const title = installedTitle(games, input.title)
    const terms = termsOf(title, input)
    await checkGameQuotas(games, user.id, idempotencyKey)
    await quotas.spend(INVITING, user.id, input.players.length)
    const named = await Promise.all(input.players.map((name) => findUser(db, name)))
    const count = terms.seatCount - terms.bots
    if (named.length !== count || new Set(named.map(({ id }) => id)).size !== count)
      throw wrongPlayers({ count })

    const guests = named.filter(({ id }) => id !== user.id)
    const isBarred = await Promise.all(
      guests.map(
        async (guest) =>
          (await isBlockedByAny(db.sql, [guest], user.id)) || isBlockedByAny(db.sql, [user], guest.id),
      ),
    )
    const barred = guests[isBarred.indexOf(true)]
    if (barred) throw cannotInvite({ name: barred.name })

    const own = newGame(games, title, terms, user)
    const game = {
      ...own,
      seats: guests.length < count ? own.seats : [],
      organiserId: user.id,
      idempotencyKey,
    }
    const isNew = await db.sql.begin(async (tx) => {
      if (!(await insertGame(tx, game))) return false
      for (const guest of guests) await storeInvitation(tx, game.id, user, guest, game.createdAt)
      return true
    })
    const id = isNew ? game.id : await createdEarlier(games, user.id, required(idempotencyKey, 'key'), terms)
    return changeAndView(call, id, startIfFull)
  },
})

export const myTables = defineOperation({
  description: 'Lists the games that you opened for named players, newest first.',
  scope: 'READ',
  route: 'GET /me/tables',
  input: keyedPaging,
  output: gamePage,
  run: (call, input) =>
    pageOfGames(call, input, (slice) => listOrganisedGames(call.db.sql, call.user.id, slice)),
})
