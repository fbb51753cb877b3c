import { type Caller, requireScope } from '../../operations/caller.js'
import { orElse } from '../../operations/input.js'
import { defineOperation } from '../../operations/operation.js'
import { defineRefusal } from '../../operations/refusal.js'
import type { Accounts } from './accounts.js'
import { eraseUser } from './erase-user.js'
import { nameKey } from './name-key.js'
import { givenPassword, hashPassword, matchesPassword, newPassword } from './passwords.js'
import { profileShape, viewProfile } from './profile.js'
import { recallNotices } from './recall.js'
import { revokeTokens } from './revoke.js'
import { GUESSES } from './sign-in.js'

interface Proofs {
  readonly passwordHash: string | null
  /** A confirmed address that still takes mail. */
  readonly hasMail: boolean
  readonly cameByLink: boolean
}

const passwordNeeded = defineRefusal('FORBIDDEN', 'PASSWORD_NEEDED', {
  en: 'This needs your current password, and it is missing or wrong.',
  ru: 'Нужен ваш нынешний пароль: он не указан или неверен.',
})

const needsMailedLink = defineRefusal('FORBIDDEN', 'MAILED_LINK_NEEDED', {
  en: 'Sign in by a link mailed to your address, and do this within 15 minutes.',
  ru: 'Войдите по ссылке из письма и сделайте это в течение 15 минут.',
})

export const passwordAsProof = orElse(givenPassword, null).describe(
  'Your current password. It is not needed for 15 minutes after signing in by mailed link. An account with a confirmed address and no password must sign in that way.',
)

export const changePassword = defineOperation({
  description: 'Sets your password and signs your other devices out. Tokens made for programs stay.',
  scope: 'ACCOUNT',
  route: 'PUT /me/password',
  input: { currentPassword: passwordAsProof, newPassword: newPassword.describe('From 8 to 256 characters.') },
  output: profileShape,
  async run(call, { currentPassword, newPassword }) {
    const { db, clock, accounts, caller } = call
    const userId = call.user.id
    await confirm(accounts, caller, currentPassword)
    const passwordHash = await hashPassword(newPassword)
    await db.prisma.$transaction(async (tx) => {
      await tx.user.updateMany({ where: { id: userId, deletedAt: null }, data: { passwordHash } })
      await revokeTokens(tx, { userId, scopes: { has: 'ACCOUNT' }, id: { not: caller.tokenId } }, clock())
      await tx.token.updateMany({ where: { userId }, data: { recoversUntil: null } })
      await tx.signInLink.deleteMany({ where: { userId } })
    })
    accounts.forget(userId)
    return viewProfile(call)
  },
})

export const deleteAccount = defineOperation({
  description: 'Removes your personal data for good. Your games stay whole, and a stand-in plays them out.',
  scope: 'ACCOUNT',
  route: 'POST /me/delete',
  input: { password: passwordAsProof },
  async run({ db, accounts, caller, user }, { password }) {
    await confirm(accounts, caller, password)
    await recallNotices(db.sql, user)
    await eraseUser(accounts, user.id)
    accounts.forget(user.id)
  },
})

/** Requires a recent sign-in by mailed link, or else the password. An account that has neither is not asked. */
export async function confirm(accounts: Accounts, caller: Caller, password: string | null): Promise<void> {
  await accounts.quotas.spend(GUESSES, nameKey(requireScope('ACCOUNT', caller).name))
  const { passwordHash, hasMail, cameByLink } = await proofsOf(accounts, caller)
  if (cameByLink || (passwordHash === null && !hasMail)) return
  if (passwordHash === null) throw needsMailedLink()
  if (password !== null && (await matchesPassword(password, passwordHash))) return
  throw passwordNeeded()
}

/** Without a password the address is all that `confirm` can ask for, so a token alone must not remove it. */
export async function mayGiveUpMail(accounts: Accounts, caller: Caller): Promise<void> {
  const { passwordHash, hasMail, cameByLink } = await proofsOf(accounts, caller)
  if (passwordHash === null && hasMail && !cameByLink) throw needsMailedLink()
}

async function proofsOf({ db, clock }: Accounts, caller: Caller): Promise<Proofs> {
  const { passwordHash, tokens, channels } = await db.prisma.user.findUniqueOrThrow({
    where: { id: requireScope('ACCOUNT', caller).id },
    select: {
      passwordHash: true,
      tokens: { where: { recoversUntil: { gt: clock() } } },
      channels: { where: { kind: 'MAIL', verifiedAt: { not: null }, disabledAt: null } },
    },
  })
  const cameByLink = tokens.some(({ id }) => id === caller.tokenId)
  return { passwordHash, hasMail: channels.length > 0, cameByLink }
}
