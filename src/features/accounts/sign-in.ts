import { z } from 'zod'
import { accountHolder, type Caller, reader, SCOPES, type User } from '../../operations/caller.js'
import { secondsAfter } from '../../infra/clock.js'
import { line, orElse, parseInput } from '../../operations/input.js'
import type { Rate } from '../../infra/limits/quotas.js'
import { Refusal } from '../../operations/refusal.js'
import { type Accounts, mustNotBeSuspended, type SignInLink } from './accounts.js'
import { nameKey } from './names.js'
import { givenPassword, matchesPassword } from './passwords.js'
import { revoke } from './revoke.js'
import { hashSecret, newToken } from './secrets.js'
import { tokenName } from './tokens.js'

const SIGN_INS: Rate = { of: 'sign-ins from one address', most: 60, seconds: 60 }
const DEVICE_LINKS: Rate = { of: 'sign-in links', most: 30, seconds: 600 }
export const GUESSES: Rate = { of: "tries of one account's password", most: 10, seconds: 60 }

const DEVICE_LINK_SECONDS = 600
const RECOVERY_SECONDS = 900
/** A sign-in beyond these ends the oldest, since refusing it would lock the user out. */
const MAX_SIGN_INS_KEPT = 50

const device = orElse(tokenName, 'Sign-in')
export const signInInput = z.object({ name: line(100), password: givenPassword, tokenName: device })
export const signInWithLinkInput = z.object({ code: line(100).trim(), tokenName: device })

export interface SignIn {
  readonly token: string
  readonly user: User
}

export async function signIn(accounts: Accounts, caller: Caller, input: unknown): Promise<SignIn> {
  const { name, password, tokenName } = parseInput(signInInput, input)
  await accounts.quotas.spend(SIGN_INS, caller.address)
  await accounts.quotas.spend(GUESSES, nameKey(name))
  const user = await accounts.db.prisma.user.findUnique({ where: { nameKey: nameKey(name) } })
  const matches = await matchesPassword(password, user?.passwordHash ?? null)
  if (!user || !matches) throw new Refusal('UNAUTHENTICATED', 'The name or the password is wrong.')
  mustNotBeSuspended(user)
  return letIn(accounts, user, { name: tokenName, recoversUntil: null })
}

export async function signInWithLink(accounts: Accounts, caller: Caller, input: unknown): Promise<SignIn> {
  const { db, clock, quotas } = accounts
  const { code, tokenName } = parseInput(signInWithLinkInput, input)
  await quotas.spend(SIGN_INS, caller.address)
  const where = { hash: hashSecret(code), expiresAt: { gt: clock() }, user: { deletedAt: null } }
  const link = await db.prisma.signInLink.findFirst({ where, include: { user: true } })
  // Of two who bring one code at once, only one deletes it.
  if (!link || (await db.prisma.signInLink.deleteMany({ where })).count === 0) {
    throw new Refusal('UNAUTHENTICATED', 'This link has been used, has expired or is not known.')
  }
  mustNotBeSuspended(link.user)
  const recoversUntil = link.recovers ? secondsAfter(clock(), RECOVERY_SECONDS) : null
  return letIn(accounts, link.user, { name: tokenName, recoversUntil })
}

/** A link for the caller's other device. It proves no more than their token does, so it recovers no password. */
export async function createDeviceLink(accounts: Accounts, caller: Caller): Promise<SignInLink> {
  const { id } = accountHolder(caller)
  await accounts.quotas.spend(DEVICE_LINKS, id)
  return accounts.createSignInLink(id, DEVICE_LINK_SECONDS, { recovers: false })
}

/** Ends the token that came with the request. A person who leaves a device keeps the webhooks that they made on it. */
export async function signOut(accounts: Accounts, caller: Caller): Promise<void> {
  const userId = reader(caller).id
  if (caller.tokenId === undefined) return
  const { prisma } = accounts.db
  const where = { id: caller.tokenId, userId }
  if (caller.scopes.includes('ACCOUNT')) await prisma.token.deleteMany({ where })
  else await prisma.$transaction((tx) => revoke(tx, where, accounts.clock()))
  accounts.forget(userId)
}

async function letIn(
  accounts: Accounts,
  { id: userId, name }: User,
  terms: { name: string; recoversUntil: Date | null },
): Promise<SignIn> {
  const tokens = accounts.db.prisma.token
  const surplus = await tokens.findMany({
    where: { userId, scopes: { has: 'ACCOUNT' } },
    orderBy: { createdAt: 'desc' },
    skip: MAX_SIGN_INS_KEPT - 1,
  })
  if (surplus.length > 0) {
    await tokens.deleteMany({ where: { id: { in: surplus.map(({ id }) => id) } } })
    accounts.forget(userId)
  }
  const { token, hash } = newToken()
  await tokens.create({ data: { ...terms, hash, userId, scopes: [...SCOPES], createdAt: accounts.clock() } })
  return { token, user: { id: userId, name } }
}
