import { z } from 'zod'
import type { Accounts, SignInLink } from '../../accounts/accounts.js'
import type { Caller, User } from '../../../operations/caller.js'
import { DAY } from '../../../infra/clock.js'
import { parseInput } from '../../../operations/input.js'
import { nameKey } from '../../accounts/name-key.js'
import { Refusal } from '../../../operations/refusal.js'
import { audited, COMMAND_LINE, type Deed, type Operator, operatorOf, reason } from '../audit.js'
import { USER_SUMMARY, type UserSummary } from '../queries/users.js'

const suspension = z.object({ userId: z.string(), reason })

/** Shuts a user out. Their games go on, as for anyone who is absent. */
export async function suspendUser(accounts: Accounts, caller: Caller, input: unknown): Promise<UserSummary> {
  const operator = operatorOf(caller)
  const { userId, reason } = parseInput(suspension, input)
  const { id, suspendedAt } = await userWithId(accounts, userId)
  if (id === operator.admin?.id) throw new Refusal('ILLEGAL_ACTION', 'You cannot suspend yourself.')
  const deed = { action: 'suspendUser', subject: id, reason }
  return update(accounts, operator, deed, { suspendedAt: suspendedAt ?? accounts.clock() })
}

export async function reinstateUser(
  accounts: Accounts,
  caller: Caller,
  input: unknown,
): Promise<UserSummary> {
  const operator = operatorOf(caller)
  const { userId, reason } = parseInput(suspension, input)
  const { id } = await userWithId(accounts, userId)
  return update(accounts, operator, { action: 'reinstateUser', subject: id, reason }, { suspendedAt: null })
}

/** Only from the command line, so that a stolen admin's token cannot make more admins. */
export async function setAdmin(accounts: Accounts, name: string, isAdmin: boolean): Promise<User> {
  const { id } = await userNamed(accounts, name)
  const deed = { action: isAdmin ? 'grantAdmin' : 'revokeAdmin', subject: id }
  return update(accounts, COMMAND_LINE, deed, { isAdmin })
}

/** Only from the command line: whoever holds the link sees that player's secrets. */
export async function rescueUser(accounts: Accounts, name: string): Promise<SignInLink> {
  const { id, suspendedAt } = await userNamed(accounts, name)
  if (suspendedAt) throw new Refusal('ILLEGAL_ACTION', 'This account is suspended. Reinstate it first.')
  return audited(accounts, COMMAND_LINE, { action: 'createSignInLink', subject: id }, () =>
    accounts.createSignInLink(id, DAY),
  )
}

function update(
  accounts: Accounts,
  operator: Operator,
  deed: Deed & { subject: string },
  data: Partial<Pick<UserSummary, 'isAdmin' | 'suspendedAt'>>,
): Promise<UserSummary> {
  return audited(accounts, operator, deed, async () => {
    const user = await accounts.db.prisma.user.update({
      where: { id: deed.subject },
      data,
      select: USER_SUMMARY,
    })
    accounts.forget(user.id)
    return user
  })
}

async function userWithId({ db }: Accounts, id: string): Promise<UserSummary> {
  const where = { id, deletedAt: null }
  const user =
    z.guid().safeParse(id).success && (await db.prisma.user.findUnique({ where, select: USER_SUMMARY }))
  if (!user) throw new Refusal('NOT_FOUND', 'There is no such user.')
  return user
}

async function userNamed({ db }: Accounts, name: string): Promise<UserSummary> {
  const where = { nameKey: nameKey(name), deletedAt: null }
  const user = await db.prisma.user.findUnique({ where, select: USER_SUMMARY })
  if (!user) throw new Refusal('NOT_FOUND', `Nobody is registered as "${name}".`)
  return user
}
