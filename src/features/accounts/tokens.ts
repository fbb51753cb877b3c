import { z } from 'zod'
import { DAY, secondsAfter } from '../../infra/clock.js'
import { defineQuota } from '../../infra/limits/quotas.js'
import { type Caller, requireScope, type Scope, SCOPES, type User } from '../../operations/caller.js'
import {
  dateTime,
  enumOf,
  flag,
  id,
  inGraphql,
  list,
  object,
  type Shown,
  text,
} from '../../operations/fields.js'
import { line, orElse } from '../../operations/input.js'
import { type Call, defineOperation } from '../../operations/operation.js'
import { defineRefusal } from '../../operations/refusal.js'
import { revokeTokens } from './revoke.js'
import { newToken } from './secrets.js'

const TOKENS = defineQuota('TOO_MANY_TOKENS', { max: 100, of: { en: 'tokens', ru: 'токенов' } })
const MAX_LIFETIME_SECONDS = 3_650 * DAY

export const tokenName = line(60).trim().min(1)
const noSuchToken = defineRefusal('NOT_FOUND', 'NO_SUCH_TOKEN', {
  en: 'You have no such token.',
  ru: 'У вас нет такого токена.',
})

export const tokenScope = enumOf<Scope>('TokenScope', 'What a token may do.', {
  READ: 'See what its owner sees. Every token can.',
  PLAY: 'Create, join and play games.',
  ACCOUNT: 'Manage the account and its tokens. Only a token from signing in can.',
  ADMIN: 'Run the server, for as long as its owner is an admin.',
})

const token = object('Token', 'A token, without its secret.', {
  id: id('For `revokeToken`.'),
  name: text('What its owner calls it.'),
  scopes: list(tokenScope, 'What it may do.'),
  createdAt: dateTime('When it was made.'),
  expiresAt: dateTime('When it stops working; null for never.').nullable(),
  current: flag('Whether it came with this request.'),
})

type TokenView = Shown<typeof token>

export const tokens = defineOperation({
  description: 'Lists your tokens. Those of apps are under `connectedApps`.',
  scope: 'ACCOUNT',
  route: 'GET /me/tokens',
  output: list(token, 'Oldest first.'),
  run: listTokens,
})

export const createToken = defineOperation({
  description: 'Makes a token for a program. It can always read, and can never manage the account.',
  scope: 'ACCOUNT',
  route: 'POST /me/tokens',
  rest: { status: 201 },
  input: {
    name: tokenName.describe('What it is for, in up to 60 characters.'),
    scopes: list(inGraphql(z.enum(SCOPES).exclude(['ACCOUNT']), tokenScope), 'Any but ACCOUNT.').min(1),
    expiresInSeconds: orElse(z.int().min(1).max(MAX_LIFETIME_SECONDS), null).describe(
      'How long it works, up to ten years. Without this it does not expire.',
    ),
  },
  output: object('NewToken', 'A token that has just been made.', {
    token,
    secret: text('Send as `Authorization: Bearer …`. Shown only this once.'),
  }),
  async run({ db, clock, quotas, caller, user: { id: userId } }, { name, scopes: wanted, expiresInSeconds }) {
    if (wanted.includes('ADMIN')) requireScope('ADMIN', caller)
    await quotas.allowAnother(TOKENS, () => db.prisma.token.count({ where: { userId, grantId: null } }))
    const scopes = SCOPES.filter((scope) => scope === 'READ' || wanted.some((each) => each === scope))
    const { token: secret, hash } = newToken()
    const createdAt = clock()
    const expiresAt = expiresInSeconds === null ? null : secondsAfter(createdAt, expiresInSeconds)
    const row = await db.prisma.token.create({ data: { hash, userId, name, scopes, createdAt, expiresAt } })
    return { token: viewToken(row, caller), secret }
  },
})

export const revokeToken = defineOperation({
  description: 'Ends a token for good, and switches off the webhooks that it set up.',
  scope: 'ACCOUNT',
  route: 'DELETE /me/tokens/{id}',
  input: { id: id("The token's id.") },
  output: token,
  async run(call, { id }) {
    const revoked = (await listTokens(call)).find((each) => each.id === id)
    if (!revoked) throw noSuchToken()
    await call.db.prisma.$transaction((tx) => revokeTokens(tx, { id }, call.clock()))
    call.accounts.forget(call.user.id)
    return revoked
  },
})

async function listTokens({ db, caller, user }: Call<User>): Promise<TokenView[]> {
  const rows = await db.prisma.token.findMany({
    where: { userId: user.id, grantId: null },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
  })
  return rows.map((row) => viewToken(row, caller))
}

function viewToken(
  { id, name, scopes, createdAt, expiresAt }: Omit<TokenView, 'current'>,
  caller: Caller,
): TokenView {
  const inForce = scopes.filter((scope) => caller.scopes.includes(scope))
  return { id, name, scopes: inForce, createdAt, expiresAt, current: id === caller.tokenId }
}
