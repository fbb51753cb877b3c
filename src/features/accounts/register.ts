import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import { type Caller, SCOPES } from '../../operations/caller.js'
import { line, orElse, parseInput } from '../../operations/input.js'
import type { Rate } from '../../infra/limits/quotas.js'
import { Refusal } from '../../operations/refusal.js'
import { isDuplicate } from '../../infra/database/database.js'
import type { Accounts } from './accounts.js'
import { nameKey, userName } from './names.js'
import { hashPassword, newPassword } from './passwords.js'
import { timeZone } from './profile.js'
import { newToken } from './secrets.js'
import type { SignIn } from './sign-in.js'

const REGISTRATIONS: Rate = { of: 'registrations from one address', most: 300, seconds: 600 }

export const registerInput = z.object({
  name: userName,
  password: orElse(newPassword, null),
  timeZone: orElse(timeZone, 'UTC'),
  invite: orElse(line(100).trim().toLowerCase(), null),
})

export async function register(accounts: Accounts, caller: Caller, input: unknown): Promise<SignIn> {
  const { db, clock, quotas, settings } = accounts
  const { name, password, timeZone, invite } = parseInput(registerInput, input)
  await quotas.spend(REGISTRATIONS, caller.address)
  if (settings.registration === 'invite' && !caller.scopes.includes('ADMIN'))
    await mustBeInvited(accounts, invite)

  const user = { id: randomUUID(), name }
  const { token, hash } = newToken()
  const createdAt = clock()
  const data = {
    ...user,
    nameKey: nameKey(name),
    passwordHash: password === null ? null : await hashPassword(password),
    language: caller.language,
    timeZone,
    createdAt,
    tokens: { create: { hash, scopes: [...SCOPES], createdAt } },
  }
  await db.prisma.user.create({ data }).catch((error: unknown) => {
    throw isDuplicate(error) ? new Refusal('INVALID_INPUT', `The name "${name}" is taken.`) : error
  })
  return { token, user }
}

async function mustBeInvited({ db }: Accounts, invite: string | null): Promise<void> {
  if (invite !== null && (await db.prisma.game.count({ where: { invite, status: 'OPEN' } })) > 0) return
  throw new Refusal('FORBIDDEN', 'Registering here needs the invite code of a game that has not started.')
}
