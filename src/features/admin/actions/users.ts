import type { TransactionSql } from 'postgres'
import { z } from 'zod'
import { DAY } from '../../../infra/clock.js'
import type { User } from '../../../operations/caller.js'
import { id } from '../../../operations/fields.js'
import { defineOperation } from '../../../operations/operation.js'
import { defineRefusal } from '../../../operations/refusal.js'
import type { Accounts, SignInLink } from '../../accounts/accounts.js'
import { noSuchUser, userNamed } from '../../accounts/users.js'
import { returnOpenSeats, seatStandIns } from '../../games/stand-ins.js'
import { audited, type AuditedAction, COMMAND_LINE, type Operator, operatorOf, reason } from '../audit.js'
import { adminUser, USER_SUMMARY, type UserSummary } from '../queries/users.js'

const suspendingSelf = defineRefusal('ILLEGAL_ACTION', 'CANNOT_SUSPEND_SELF', {
  en: 'You cannot suspend yourself.',
  ru: 'Нельзя заблокировать самого себя.',
})

const input = { userId: id('Their id.'), reason }

export const suspendUser = defineOperation({
  description:
    'For admins. Shuts a user out. A stand-in plays their seats, and their open games leave the lobby.',
  scope: 'ADMIN',
  kind: 'mutation',
  input,
  output: adminUser,
  async run({ accounts, user }, { userId, reason }) {
    const { id } = await userWithId(accounts, userId)
    if (id === user?.id) throw suspendingSelf()
    const action = { action: 'suspendUser', subject: id, reason }
    const now = accounts.clock()
    return update(accounts, operatorOf(user), action, async (tx) => {
      await tx`UPDATE users SET suspended_at = coalesce(suspended_at, ${now}) WHERE id = ${id}`
      await seatStandIns(tx, id, now)
    })
  },
})

export const reinstateUser = defineOperation({
  description: 'For admins. Lets a suspended user back in.',
  scope: 'ADMIN',
  kind: 'mutation',
  input,
  output: adminUser,
  async run({ accounts, user }, { userId, reason }) {
    const { id } = await userWithId(accounts, userId)
    const action = { action: 'reinstateUser', subject: id, reason }
    return update(accounts, operatorOf(user), action, async (tx) => {
      await tx`UPDATE users SET suspended_at = NULL WHERE id = ${id}`
      await returnOpenSeats(tx, id)
    })
  },
})

/** Only from the command line, so that a stolen admin's token cannot make more admins. */
export async function setAdmin(accounts: Accounts, name: string, isAdmin: boolean): Promise<User> {
  const { id } = await userNamed(accounts.db, name)
  const action = { action: isAdmin ? 'grantAdmin' : 'revokeAdmin', subject: id }
  return update(
    accounts,
    COMMAND_LINE,
    action,
    (tx) => tx`UPDATE users SET is_admin = ${isAdmin} WHERE id = ${id}`,
  )
}

/** Only from the command line: whoever holds the link sees that player's secrets. */
export async function rescueUser(accounts: Accounts, name: string): Promise<SignInLink> {
  const { id, suspendedAt } = await userNamed(accounts.db, name)
  if (suspendedAt) throw new Error('This account is suspended. Reinstate it first.')
  return audited(accounts, COMMAND_LINE, { action: 'createSignInLink', subject: id }, () =>
    accounts.createSignInLink(id, DAY),
  )
}

function update(
  accounts: Accounts,
  operator: Operator,
  action: AuditedAction & { subject: string },
  write: (tx: TransactionSql) => Promise<unknown>,
): Promise<UserSummary> {
  return audited(accounts, operator, action, async () => {
    const id = action.subject
    await accounts.db.sql.begin(write)
    accounts.forget(id)
    return accounts.db.prisma.user.findUniqueOrThrow({ where: { id }, select: USER_SUMMARY })
  })
}

async function userWithId({ db }: Accounts, id: string): Promise<UserSummary> {
  const where = { id, deletedAt: null }
  const user =
    z.guid().safeParse(id).success && (await db.prisma.user.findUnique({ where, select: USER_SUMMARY }))
  if (!user) throw noSuchUser()
  return user
}
