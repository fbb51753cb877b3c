import type { Prisma } from '../../infra/database/generated/client.js'
import { type Caller, requireScope } from '../../operations/caller.js'
import { flag, list, object, text, whole } from '../../operations/fields.js'
import { orElse } from '../../operations/input.js'
import { defineOperation } from '../../operations/operation.js'
import { defineRefusal } from '../../operations/refusal.js'
import type { Accounts } from './accounts.js'
import { eraseUser } from './erase-user.js'
import { nameKey } from './name-key.js'
import { givenPassword, hashPassword, matchesPassword, newPassword } from './passwords.js'
import { profileShape, viewProfile } from './profile.js'
import { proofNeeded } from './proofs.js'
import { recallNotices } from './recall.js'
import { revokeTokens } from './revoke.js'
import { GUESSES } from './sign-in.js'

const passwordNeeded = defineRefusal('FORBIDDEN', 'PASSWORD_NEEDED', {
  en: 'This needs your current password, and it is missing or wrong.',
  ru: 'Нужен ваш нынешний пароль: он не указан или неверен.',
})

const needsMailedLink = defineRefusal('FORBIDDEN', 'MAILED_LINK_NEEDED', {
  en: 'Sign in by a link mailed to your address, and do this within 15 minutes.',
  ru: 'Войдите по ссылке из письма и сделайте это в течение 15 минут.',
})

export const passwordAsProof = orElse(givenPassword, null).describe(
  'Your current password. It is not needed for 15 minutes after signing in by a mailed link or the recovery link. An account with a confirmed address and no password must sign in that way.',
)

export const changePassword = defineOperation({
  description:
    'Sets your password and signs your other devices out. Tokens made for programs, and connected apps, stay.',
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
      await revokeTokens(tx, otherSignIns(userId, caller), clock())
      await tx.token.updateMany({ where: { userId }, data: { recoversUntil: null, requestHash: null } })
      await tx.recoveryLink.deleteMany({ where: otherRecoveryLink(userId, caller) })
      await tx.signInLink.deleteMany({ where: { userId } })
      // An unused code would connect an app after its owner has looked through the connected ones.
      await tx.grant.deleteMany({ where: { userId, refreshHash: null } })
    })
    accounts.forget(userId)
    return viewProfile(call)
  },
})

export const passwordChangeEffects = defineOperation({
  description: 'Reads what `changePassword` would end, if this token called it now.',
  scope: 'ACCOUNT',
  route: 'GET /me/password/effects',
  output: object('PasswordChangeEffects', 'What a change of password ends.', {
    signIns: whole('How many other devices are signed out. They lose their push notifications.'),
    webhookUrls: list(text('A URL.'), 'The webhooks that those devices set up, which are switched off.'),
    recoveryLink: flag('Whether the recovery link is voided, since another sign-in made it.'),
  }),
  async run({ db: { prisma }, caller, user }) {
    const token = otherSignIns(user.id, caller)
    const webhooks = await prisma.webhook.findMany({
      where: { token, disabledAt: null },
      orderBy: { createdAt: 'asc' },
    })
    return {
      signIns: await prisma.token.count({ where: token }),
      webhookUrls: webhooks.map(({ url }) => url),
      recoveryLink: (await prisma.recoveryLink.count({ where: otherRecoveryLink(user.id, caller) })) > 0,
    }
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
  const { proof, passwordHash } = await proofNeeded(accounts, caller)
  if (proof === 'NONE') return
  if (proof === 'MAILED_LINK') throw needsMailedLink()
  if (password !== null && (await matchesPassword(password, passwordHash))) return
  throw passwordNeeded()
}

/** Without a password the address is all that `confirm` can ask for, so a token alone must not remove it. */
export async function mayGiveUpMail(accounts: Accounts, caller: Caller): Promise<void> {
  if ((await proofNeeded(accounts, caller)).proof === 'MAILED_LINK') throw needsMailedLink()
}

function otherSignIns(userId: string, { tokenId }: Caller): Prisma.TokenWhereInput {
  return { userId, scopes: { has: 'ACCOUNT' }, id: { not: tokenId } }
}

/** The sign-in that made it may be a thief's, even if it has since signed out. */
function otherRecoveryLink(userId: string, { tokenId }: Caller): Prisma.RecoveryLinkWhereInput {
  return { userId, tokenId: { not: tokenId } }
}
