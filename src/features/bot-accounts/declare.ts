import type { TransactionSql } from 'postgres'
import type { Sql } from '../../infra/database/connect.js'
import { flag, inRest, object } from '../../operations/fields.js'
import { defineOperation } from '../../operations/operation.js'
import { defineRefusal } from '../../operations/refusal.js'
import { profileShape, viewProfile } from '../accounts/profile.js'
import { renamePlayer } from '../games/rename-player.js'

const hasPlayed = defineRefusal('ILLEGAL_ACTION', 'ACCOUNT_HAS_PLAYED', {
  en: 'An account can become a bot only before it takes a seat or joins a league. Register a new one for the bot.',
  ru: 'Стать ботом можно только до первой партии или лиги. Заведите для бота новую учётную запись.',
})

export const becomeBot = defineOperation({
  description:
    'Declares that a program plays this account. It cannot be undone, and must come before the first game. Repeating it changes nothing.',
  scope: 'ACCOUNT',
  route: 'POST /me/bot',
  output: profileShape,
  async run(call) {
    const { db, accounts } = call
    const { id } = call.user
    await db.sql.begin(async (tx) => {
      // A new seat's foreign key conflicts with this lock, so a join is either seen here or seats a bot.
      const person =
        await tx`SELECT FROM users WHERE id = ${id} AND NOT is_bot AND deleted_at IS NULL FOR UPDATE`
      if (person.count === 0) return
      if (await hasEntered(tx, id)) throw hasPlayed()
      await tx`UPDATE users SET is_bot = true WHERE id = ${id}`
    })
    accounts.forget(id)
    // Cached games list their invitees. A join locks its game and then its user, so doing this above could deadlock.
    await db.sql.begin((tx) => renamePlayer(tx, id))
    return viewProfile(call)
  },
})

const answer = flag('Whether it may.')

export const canBecomeBot = defineOperation({
  description: 'Tells whether `becomeBot` would change your account: it is not a bot, and has not played.',
  scope: 'READ',
  route: 'GET /me/can-become-bot',
  output: inRest(
    answer,
    object('BotEligibility', 'Whether an account may become a bot.', { canBecomeBot: answer }),
    (canBecomeBot) => ({ canBecomeBot }),
  ),
  run: async ({ db, user }) => !user.isBot && !(await hasEntered(db.sql, user.id)),
})

async function hasEntered(sql: Sql | TransactionSql, userId: string): Promise<boolean> {
  const { count } = await sql`
    SELECT WHERE EXISTS (SELECT FROM seats WHERE user_id = ${userId})
      OR EXISTS (SELECT FROM league_members WHERE user_id = ${userId})`
  return count > 0
}
