import { z } from 'zod'
import { accountHolder, admin, type Caller, type Scope, SCOPES } from '../../operations/caller.js'
import { line, parseInput } from '../../operations/input.js'
import type { Quota } from '../../infra/limits/quotas.js'
import { Refusal } from '../../operations/refusal.js'
import type { Accounts } from './accounts.js'
import { revoke } from './revoke.js'
import { newToken } from './secrets.js'

const TOKENS: Quota = { of: 'tokens', most: 100 }

export const tokenName = line(60).trim().min(1)
export const createTokenInput = z.object({
  name: tokenName,
  scopes: z.array(z.enum(SCOPES).exclude(['ACCOUNT'])).min(1),
})
export const revokeTokenInput = z.object({ id: z.string() })

export interface TokenView {
  readonly id: string
  readonly name: string
  readonly scopes: readonly Scope[]
  readonly createdAt: Date
  /** Whether it came with this request. */
  readonly current: boolean
}

export interface NewToken {
  readonly token: TokenView
  readonly secret: string
}

/** Oldest first. */
export async function listTokens({ db }: Accounts, caller: Caller): Promise<TokenView[]> {
  const where = { userId: accountHolder(caller).id }
  const rows = await db.prisma.token.findMany({ where, orderBy: [{ createdAt: 'asc' }, { id: 'asc' }] })
  return rows.map((row) => viewToken(row, caller))
}

/** A token for a program. It can always read, and can never manage the account. */
export async function createToken(accounts: Accounts, caller: Caller, input: unknown): Promise<NewToken> {
  const { db, clock, quotas } = accounts
  const userId = accountHolder(caller).id
  const { name, scopes: wanted } = parseInput(createTokenInput, input)
  if (wanted.includes('ADMIN')) admin(caller)
  await quotas.allowAnother(TOKENS, () => db.prisma.token.count({ where: { userId } }))

  const scopes = SCOPES.filter((scope) => scope === 'READ' || wanted.some((each) => each === scope))
  const { token: secret, hash } = newToken()
  const row = await db.prisma.token.create({ data: { hash, userId, name, scopes, createdAt: clock() } })
  return { token: viewToken(row, caller), secret }
}

export async function revokeToken(accounts: Accounts, caller: Caller, input: unknown): Promise<TokenView> {
  const userId = accountHolder(caller).id
  const { id } = parseInput(revokeTokenInput, input)
  const token = (await listTokens(accounts, caller)).find((each) => each.id === id)
  if (!token) throw new Refusal('NOT_FOUND', 'You have no such token.')
  await accounts.db.prisma.$transaction((tx) => revoke(tx, { id }, accounts.clock()))
  accounts.forget(userId)
  return token
}

function viewToken({ id, name, scopes, createdAt }: Omit<TokenView, 'current'>, caller: Caller): TokenView {
  const inForce = scopes.filter((scope) => caller.scopes.includes(scope))
  return { id, name, scopes: inForce, createdAt, current: id === caller.tokenId }
}
