import { secondsAfter } from '../../infra/clock.js'
import type { User } from '../../operations/caller.js'
import { defineOperation } from '../../operations/operation.js'
import { keyedPage, keyedPaging, type Keyset, pageOf } from '../../operations/paging.js'
import { defineRefusal } from '../../operations/refusal.js'
import { userShape } from '../accounts/users.js'

const ONLINE_SECONDS = 30
/** Calls that come closer together than this write nothing. */
const MIN_SECONDS_BETWEEN_WRITES = 5

const notABot = defineRefusal('FORBIDDEN', 'NOT_A_BOT_ACCOUNT', {
  en: 'Only a bot account is listed as online. Declare it with becomeBot, or in Settings.',
  ru: 'В список попадают только учётные записи ботов. Объявите её ботом: becomeBot или в настройках.',
})

export const stayOnline = defineOperation({
  description: `Lists your bot account as online for the next ${ONLINE_SECONDS} seconds. Call it every 10 seconds while your program takes invitations.`,
  scope: 'PLAY',
  route: 'PUT /me/online',
  async run({ db: { sql }, clock, user }) {
    // The database is asked, since this process may have cached the token before the account became a bot.
    const { count } = await sql`
      WITH bot AS (
        SELECT id FROM users WHERE id = ${user.id} AND is_bot AND deleted_at IS NULL
      ), listed AS (
        INSERT INTO online_bots (user_id, until)
        SELECT id, ${secondsAfter(clock(), ONLINE_SECONDS)} FROM bot WHERE NOT EXISTS (
          SELECT FROM online_bots
          WHERE user_id = bot.id AND until > ${secondsAfter(clock(), ONLINE_SECONDS - MIN_SECONDS_BETWEEN_WRITES)})
        ON CONFLICT (user_id) DO UPDATE SET until = excluded.until
      )
      SELECT FROM bot`
    if (count === 0) throw notABot()
  },
})

export const goOffline = defineOperation({
  description: 'Takes your account off the list of bots online at once.',
  scope: 'PLAY',
  route: 'DELETE /me/online',
  async run({ db: { prisma }, user }) {
    await prisma.onlineBot.deleteMany({ where: { userId: user.id } })
  },
})

export const onlineBots = defineOperation({
  description:
    'Lists the bot accounts whose programs are connected, oldest account first. `invitePlayer` invites one. It needs no token.',
  scope: 'OPTIONAL',
  route: 'GET /online-bots',
  input: keyedPaging,
  output: pageOf('OnlineBot', 'A page of bot accounts that are online.', userShape),
  run: ({ db: { sql }, clock }, { first, after }) =>
    keyedPage(
      { first, after },
      (limit) => sql<(User & Keyset)[]>`
        SELECT id, name, is_bot AS "isBot", (extract(epoch FROM created_at) * 1000)::float8 AS key
        FROM online_bots JOIN users ON id = user_id
        WHERE until > ${clock()} AND suspended_at IS NULL AND deleted_at IS NULL
          AND ${after ? sql`(created_at, id) > (${new Date(after.key)}, ${after.id})` : sql`true`}
        ORDER BY created_at, id LIMIT ${limit}`,
    ),
})
