import { secondsAfter } from '../../infra/clock.js'
import type { Prisma } from '../../infra/database/generated/client.js'
import { defineRate } from '../../infra/limits/quotas.js'
import { SCOPES, type User } from '../../operations/caller.js'
import { dateTime, object, type Shown, text } from '../../operations/fields.js'
import { line, orElse } from '../../operations/input.js'
import { defineOperation } from '../../operations/operation.js'
import { defineRefusal } from '../../operations/refusal.js'
import { type Accounts, mustNotBeSuspended } from './accounts.js'
import { nameKey } from './name-key.js'
import { givenPassword, matchesPassword } from './passwords.js'
import { answeredEarlier, hashRequest, repeatKey } from './repeat.js'
import { revokeTokens } from './revoke.js'
import { hashSecret, newToken } from './secrets.js'
import { tokenName } from './tokens.js'
import { userShape } from './users.js'

const SIGN_INS = defineRate('TOO_MANY_SIGN_INS', {
  max: 60,
  seconds: 60,
  of: { en: 'sign-ins from one address', ru: 'попыток входа с одного адреса' },
})
const DEVICE_LINKS = defineRate('TOO_MANY_DEVICE_LINKS', {
  max: 30,
  seconds: 600,
  of: { en: 'sign-in links', ru: 'ссылок для входа' },
})
export const GUESSES = defineRate('TOO_MANY_PASSWORD_TRIES', {
  max: 10,
  seconds: 60,
  of: { en: "tries of one account's password", ru: 'попыток ввести пароль' },
})

const DEVICE_LINK_SECONDS = 600
const RECOVERY_SECONDS = 900
/** A sign-in beyond these ends the oldest, since refusing it would lock the user out. */
const MAX_SIGN_INS_KEPT = 50

const wrongCredentials = defineRefusal('UNAUTHENTICATED', 'WRONG_NAME_OR_PASSWORD', {
  en: 'The name or the password is wrong.',
  ru: 'Неверное имя или пароль.',
})

const invalidLink = defineRefusal('UNAUTHENTICATED', 'SIGN_IN_LINK_INVALID', {
  en: 'This link has been used, has expired or is not known.',
  ru: 'Эта ссылка уже использована, устарела или неизвестна.',
})

const device = orElse(tokenName, 'Sign-in').describe("A name for the new token, such as the device's.")

export const signInShape = object('SignIn', 'A new token and whose it is.', {
  token: text('Send as `Authorization: Bearer …`. Shown only this once.'),
  user: userShape.describe('Its owner.'),
})

export const signIn = defineOperation({
  description: 'Trades a password for a token.',
  scope: 'OPTIONAL',
  route: 'POST /sign-in',
  input: {
    name: line(100).describe('Case and surrounding spaces do not matter.'),
    password: givenPassword.describe("The account's password."),
    tokenName: device,
  },
  output: signInShape,
  async run({ accounts, caller }, { name, password, tokenName }) {
    await accounts.quotas.spend(SIGN_INS, caller.address)
    await accounts.quotas.spend(GUESSES, nameKey(name))
    const user = await accounts.db.prisma.user.findUnique({ where: { nameKey: nameKey(name) } })
    const matches = await matchesPassword(password, user?.passwordHash ?? null)
    if (!user || !matches) throw wrongCredentials()
    mustNotBeSuspended(user)
    return issueToken(accounts, user, { name: tokenName })
  },
})

export const signInWithLink = defineOperation({
  description: "Trades a link's code for a token, once.",
  scope: 'OPTIONAL',
  route: 'POST /sign-in/link',
  input: {
    code: line(100).trim().describe('What follows the `#` in a sign-in link or a recovery link.'),
    tokenName: device,
    replaces: orElse(line(100), null).describe(
      "This device's present token. If it is a sign-in to the same account, it stops working, and the new token takes over its push devices, webhooks and recovery link.",
    ),
    idempotencyKey: repeatKey,
  },
  output: signInShape,
  async run({ db, clock, quotas, accounts, caller }, { code, tokenName: name, replaces, idempotencyKey }) {
    await quotas.spend(SIGN_INS, caller.address)
    const requestHash = hashRequest(idempotencyKey, code)
    // One transaction, so that a link is never spent without a token to show for it.
    const signedIn = await db.prisma.$transaction(async (tx) => {
      const link = await spendLink(tx, code, clock())
      if (!link) return null
      mustNotBeSuspended(link.user)
      const recoversUntil = link.recovers ? secondsAfter(clock(), RECOVERY_SECONDS) : null
      return issueToken(accounts, link.user, { name, recoversUntil, requestHash, replaces }, tx)
    })
    if (signedIn) {
      accounts.forget(signedIn.user.id)
      return signedIn
    }
    const earlier = await answeredEarlier(accounts, requestHash)
    if (!earlier) throw invalidLink()
    return issueToken(accounts, earlier.user, { name, recoversUntil: earlier.recoversUntil })
  },
})

export const createSignInLink = defineOperation({
  description: 'Makes a link that signs you in on another device within 10 minutes.',
  scope: 'ACCOUNT',
  route: 'POST /me/sign-in-links',
  rest: { status: 201 },
  output: object('SignInLink', 'A way into an account that works once.', {
    code: text('For `signInWithLink`.'),
    url: text('For a browser; relative if the server has no public URL.'),
    expiresAt: dateTime('When it stops working.'),
  }),
  async run({ accounts, quotas, user }) {
    await quotas.spend(DEVICE_LINKS, user.id)
    // The link proves no more than the caller's token does, so it must not let anyone reset the password.
    return accounts.createSignInLink(user.id, DEVICE_LINK_SECONDS, { recovers: false })
  },
})

export const signOut = defineOperation({
  description: "Revokes the token of this request. An app's refresh token goes with it.",
  scope: 'READ',
  route: 'POST /sign-out',
  async run({ db: { prisma }, clock, accounts, caller, user }) {
    if (caller.tokenId === undefined) return
    const where = { id: caller.tokenId, userId: user.id }
    // A person who leaves a device keeps the webhooks that they made on it.
    if (caller.scopes.includes('ACCOUNT')) await prisma.token.deleteMany({ where })
    else if (caller.grantId) await prisma.grant.deleteMany({ where: { id: caller.grantId } })
    else await prisma.$transaction((tx) => revokeTokens(tx, where, clock()))
    accounts.forget(user.id)
  },
})

/** If two requests bring the same code at once, only the one that deletes it gets the link. */
async function spendLink(
  tx: Prisma.TransactionClient,
  code: string,
  now: Date,
): Promise<{ user: User & { suspendedAt: Date | null }; recovers: boolean } | null> {
  const where = { hash: hashSecret(code), user: { deletedAt: null } }
  const include = { user: true }
  const recovery = await tx.recoveryLink.findFirst({ where, include })
  if (recovery)
    return (await tx.recoveryLink.deleteMany({ where })).count > 0 ? { ...recovery, recovers: true } : null
  const link = await tx.signInLink.findFirst({ where: { ...where, expiresAt: { gt: now } }, include })
  return link && (await tx.signInLink.deleteMany({ where })).count > 0 ? link : null
}

interface TokenTerms {
  readonly name?: string
  readonly recoversUntil?: Date | null
  readonly requestHash?: string | null
  /** A token whose row the new one takes over. */
  readonly replaces?: string | null
}

export async function issueToken(
  accounts: Accounts,
  { id: userId, name, isBot }: User,
  { replaces, ...terms }: TokenTerms,
  { token: tokens }: Prisma.TransactionClient = accounts.db.prisma,
): Promise<Shown<typeof signInShape>> {
  const { token, hash } = newToken()
  const signedIn = { token, user: { id: userId, name, isBot } }
  const data = { ...terms, hash, createdAt: accounts.clock() }
  const signIns = { userId, scopes: { has: 'ACCOUNT' } } as const
  if (replaces) {
    const { count } = await tokens.updateMany({ where: { ...signIns, hash: hashSecret(replaces) }, data })
    if (count > 0) return signedIn
  }

  const surplus = await tokens.findMany({
    where: signIns,
    orderBy: { createdAt: 'desc' },
    skip: MAX_SIGN_INS_KEPT - 1,
  })
  if (surplus.length > 0) {
    await tokens.deleteMany({ where: { id: { in: surplus.map(({ id }) => id) } } })
    accounts.forget(userId)
  }
  await tokens.create({ data: { ...data, userId, scopes: [...SCOPES] } })
  return signedIn
}
