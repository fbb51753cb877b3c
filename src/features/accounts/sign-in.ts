import { secondsAfter } from '../../infra/clock.js'
import { defineRate } from '../../infra/limits/quotas.js'
import { SCOPES, type User } from '../../operations/caller.js'
import { dateTime, object, type Shown, text } from '../../operations/fields.js'
import { line, orElse } from '../../operations/input.js'
import { defineOperation } from '../../operations/operation.js'
import { defineRefusal } from '../../operations/refusal.js'
import { type Accounts, mustNotBeSuspended } from './accounts.js'
import { nameKey } from './name-key.js'
import { givenPassword, matchesPassword } from './passwords.js'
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
    return issueToken(accounts, user, { name: tokenName, recoversUntil: null })
  },
})

export const signInWithLink = defineOperation({
  description: "Trades a link's code for a token, once.",
  scope: 'OPTIONAL',
  route: 'POST /sign-in/link',
  input: { code: line(100).trim().describe('What follows the `#` in the link.'), tokenName: device },
  output: signInShape,
  async run({ db, clock, quotas, accounts, caller }, { code, tokenName }) {
    await quotas.spend(SIGN_INS, caller.address)
    const where = { hash: hashSecret(code), expiresAt: { gt: clock() }, user: { deletedAt: null } }
    const link = await db.prisma.signInLink.findFirst({ where, include: { user: true } })
    // If two requests bring the same code at once, only the one that deletes it signs in.
    if (!link || (await db.prisma.signInLink.deleteMany({ where })).count === 0) {
      throw invalidLink()
    }
    mustNotBeSuspended(link.user)
    const recoversUntil = link.recovers ? secondsAfter(clock(), RECOVERY_SECONDS) : null
    return issueToken(accounts, link.user, { name: tokenName, recoversUntil })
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
  description: 'Revokes the token of this request.',
  scope: 'READ',
  route: 'POST /sign-out',
  async run({ db: { prisma }, clock, accounts, caller, user }) {
    if (caller.tokenId === undefined) return
    const where = { id: caller.tokenId, userId: user.id }
    // A person who leaves a device keeps the webhooks that they made on it.
    if (caller.scopes.includes('ACCOUNT')) await prisma.token.deleteMany({ where })
    else await prisma.$transaction((tx) => revokeTokens(tx, where, clock()))
    accounts.forget(user.id)
  },
})

async function issueToken(
  accounts: Accounts,
  { id: userId, name }: User,
  terms: { name: string; recoversUntil: Date | null },
): Promise<Shown<typeof signInShape>> {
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
