import { z } from 'zod'
import { accountHolder, type Caller, reader, type Scope, type User } from '../../operations/caller.js'
import { line, orElse, parseInput } from '../../operations/input.js'
import type { Language } from '../../rules/engine/text.js'
import type { Accounts } from './accounts.js'

export const timeZone = line(64).trim().refine(isTimeZone, 'must be an IANA time zone, such as Europe/Moscow')

export const updateProfileInput = z.object({
  language: orElse(z.enum(['en', 'ru']), undefined),
  timeZone: orElse(timeZone, undefined),
})

/** What users alone see of themselves. */
export interface Profile extends User {
  readonly language: Language
  readonly timeZone: string
  readonly hasPassword: boolean
  readonly isAdmin: boolean
  readonly createdAt: Date
  /** Of the token that came with the request. */
  readonly scopes: readonly Scope[]
}

export async function viewProfile({ db }: Accounts, caller: Caller): Promise<Profile> {
  const user = await db.prisma.user.findUniqueOrThrow({ where: { id: reader(caller).id } })
  const { id, name, language, timeZone, isAdmin, createdAt } = user
  const hasPassword = user.passwordHash !== null
  return { id, name, language, timeZone, hasPassword, isAdmin, createdAt, scopes: caller.scopes }
}

/** Changes the fields that are given. */
export async function updateProfile(accounts: Accounts, caller: Caller, input: unknown): Promise<Profile> {
  const { id } = accountHolder(caller)
  const data = parseInput(updateProfileInput, input)
  await accounts.db.prisma.user.updateMany({ where: { id, deletedAt: null }, data })
  accounts.forget(id)
  return viewProfile(accounts, caller)
}

function isTimeZone(name: string): boolean {
  try {
    // Newer versions of Node also take offsets such as +03:00, which older ones could not read back.
    return /^[a-z]/i.test(new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone)
  } catch {
    return false
  }
}
