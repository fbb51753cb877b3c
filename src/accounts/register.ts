import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import { type Caller, SCOPES, type User } from '../common/caller.js'
import { line, orElse, parseInput } from '../common/input.js'
import { Refusal } from '../common/refusal.js'
import { isDuplicate } from '../store/database.js'
import type { Accounts } from './accounts.js'
import { nameKey, userName } from './names.js'
import { hashPassword } from './passwords.js'
import { hashSecret, newSecret } from './secrets.js'

export const registerInput = z.object({ name: userName, password: orElse(line(256).min(8), null) })

export interface SignIn {
  readonly token: string
  readonly user: User
}

export async function register({ db, clock }: Accounts, caller: Caller, input: unknown): Promise<SignIn> {
  const { name, password } = parseInput(registerInput, input)
  const user = { id: randomUUID(), name }
  const token = `mk_${newSecret()}`
  const createdAt = clock()
  try {
    await db.prisma.user.create({
      data: {
        ...user,
        nameKey: nameKey(name),
        passwordHash: password === null ? null : await hashPassword(password),
        language: caller.language,
        createdAt,
        tokens: { create: { hash: hashSecret(token), scopes: [...SCOPES], createdAt } },
      },
    })
  } catch (error) {
    throw isDuplicate(error) ? new Refusal('INVALID_INPUT', `The name "${name}" is taken.`) : error
  }
  return { token, user }
}
