import type { Fragment, TransactionSql } from 'postgres'
import { z } from 'zod'
import type { Sql } from '../../infra/database/connect.js'
import type { Database } from '../../infra/database/database.js'
import { column, loader } from '../../infra/database/loader.js'
import { defineQuota } from '../../infra/limits/quotas.js'
import type { User } from '../../operations/caller.js'
import { flag, id } from '../../operations/fields.js'
import { defineOperation } from '../../operations/operation.js'
import { keyedPage, keyedPaging, type Keyset, pageOf } from '../../operations/paging.js'
import { defineRefusal } from '../../operations/refusal.js'
import { noSuchUser, USER, userInPath, userShape } from './users.js'

const BLOCKS = defineQuota('TOO_MANY_BLOCKS', {
  max: 1_000,
  of: { en: 'blocked people', ru: 'людей в чёрном списке' },
})

const blockingSelf = defineRefusal('INVALID_INPUT', 'CANNOT_BLOCK_SELF', {
  en: 'You cannot block yourself.',
  ru: 'Нельзя внести в чёрный список самого себя.',
})

const input = { userId: id("The user's id.") }

export const blockUser = defineOperation({
  description:
    'Blocks a user. They cannot invite you, mention you or join a game in which you sit, and their chat is hidden from you. They are not told.',
  scope: 'PLAY',
  route: 'PUT /me/blocks/{userId}',
  input,
  async run({ db, accounts, clock, user }, { userId }) {
    const { id: blockedId } = await livingUser(db, userId)
    if (blockedId === user.id) throw blockingSelf()
    const others = { userId: user.id, blockedId: { not: blockedId } }
    await accounts.quotas.allowAnother(BLOCKS, () => db.prisma.block.count({ where: others }))
    await db.sql`
      INSERT INTO blocks (user_id, blocked_id, at) VALUES (${user.id}, ${blockedId}, ${clock()})
      ON CONFLICT DO NOTHING`
  },
})

export const unblockUser = defineOperation({
  description: 'Lifts your block of a user, if there is one.',
  scope: 'PLAY',
  route: 'DELETE /me/blocks/{userId}',
  input,
  async run({ db, user }, { userId }) {
    const { id: blockedId } = await livingUser(db, userId)
    await db.prisma.block.deleteMany({ where: { userId: user.id, blockedId } })
  },
})

export const blockedUsers = defineOperation({
  description: 'Lists the people whom you block, latest first.',
  scope: 'READ',
  route: 'GET /me/blocks',
  input: keyedPaging,
  output: pageOf('BlockedUser', 'A page of blocked people.', userShape),
  run: ({ db: { sql }, user }, window) =>
    keyedPage(
      window,
      (limit) => sql<(User & Keyset)[]>`
        SELECT id, name, is_bot AS "isBot", (extract(epoch FROM at) * 1000)::float8 AS key FROM blocks JOIN users ON id = blocked_id
        WHERE user_id = ${user.id}
          ${window.after ? sql`AND (at, id) < (${new Date(window.after.key)}, ${window.after.id})` : sql``}
        ORDER BY at DESC, id DESC LIMIT ${limit}`,
    ),
})

export const isBlocked = defineOperation({
  description: 'Whether the reader blocks this user.',
  scope: 'OPTIONAL',
  parent: userInPath,
  output: flag('Whether the reader blocks them.'),
  run: ({ db, user }, _input, other) => user !== null && blocks(db.sql, user.id, other.id),
})

const readBlocks = loader<{ blockerId: string; blockedId: string }, object>(
  (sql, pairs) => sql`
    SELECT n FROM unnest(${column(sql, pairs, 'blockerId', 'uuid')}, ${column(sql, pairs, 'blockedId', 'uuid')})
      WITH ORDINALITY AS wanted (user_id, blocked_id, n) JOIN blocks USING (user_id, blocked_id)`,
)

/** Whether one user blocks another. Calls that come together share a statement. */
export async function blocks(sql: Sql, blockerId: string, blockedId: string): Promise<boolean> {
  return blockerId !== blockedId && (await readBlocks(sql, { blockerId, blockedId })).length > 0
}

export async function isBlockedByAny(sql: Sql, people: readonly User[], userId: string): Promise<boolean> {
  return (await Promise.all(people.map(({ id }) => blocks(sql, id, userId)))).includes(true)
}

/** `blocks` as an SQL condition. Columns must be given with their table. */
export function blockExists(
  sql: Sql | TransactionSql,
  blocker: Fragment | string,
  blocked: Fragment | string,
): Fragment {
  return sql`EXISTS (SELECT FROM blocks WHERE blocks.user_id = ${blocker} AND blocks.blocked_id = ${blocked})`
}

/** The user with this id, unless the account is deleted. */
export async function livingUser({ prisma }: Database, id: string): Promise<User> {
  const user =
    z.guid().safeParse(id).success &&
    (await prisma.user.findUnique({ where: { id, deletedAt: null }, select: USER }))
  if (!user) throw noSuchUser()
  return user
}
