import { z } from 'zod'
import { accountHolder, type Caller } from '../../operations/caller.js'
import { orElse, parseInput } from '../../operations/input.js'
import { Refusal } from '../../operations/refusal.js'
import { eraseUser } from './erase-user.js'
import type { Accounts } from './accounts.js'
import { nameKey } from './names.js'
import { givenPassword, hashPassword, matchesPassword, newPassword } from './passwords.js'
import { type Profile, viewProfile } from './profile.js'
import { recallNotices } from './recall.js'
import { revoke } from './revoke.js'
import { GUESSES } from './sign-in.js'

interface Proofs {
  readonly passwordHash: string | null
  /** A confirmed address that still takes mail. */
  readonly hasMail: boolean
  readonly cameByLink: boolean
}

export const changePasswordInput = z.object({ currentPassword: orElse(givenPassword, null), newPassword })
export const proofInput = z.object({ password: orElse(givenPassword, null) })

/** Whoever knew the old password is signed out. Tokens made for programs go on working. */
export async function changePassword(accounts: Accounts, caller: Caller, input: unknown): Promise<Profile> {
  const { prisma } = accounts.db
  const userId = accountHolder(caller).id
  const { currentPassword, newPassword } = parseInput(changePasswordInput, input)
  await confirm(accounts, caller, currentPassword)

  const passwordHash = await hashPassword(newPassword)
  await prisma.$transaction(async (tx) => {
    await tx.user.updateMany({ where: { id: userId, deletedAt: null }, data: { passwordHash } })
    await revoke(tx, { userId, scopes: { has: 'ACCOUNT' }, id: { not: caller.tokenId } }, accounts.clock())
    await tx.token.updateMany({ where: { userId }, data: { recoversUntil: null } })
    await tx.signInLink.deleteMany({ where: { userId } })
  })
  accounts.forget(userId)
  return viewProfile(accounts, caller)
}

export async function deleteAccount(accounts: Accounts, caller: Caller, input: unknown): Promise<void> {
  const user = accountHolder(caller)
  await confirm(accounts, caller, parseInput(proofInput, input).password)
  await recallNotices(accounts.db.sql, user)
  await eraseUser(accounts.db.sql, user.id, accounts.clock())
  accounts.forget(user.id)
}

/** Takes a fresh sign-in by mailed link, or else the password. An account that can give neither is not asked. */
export async function confirm(accounts: Accounts, caller: Caller, password: string | null): Promise<void> {
  await accounts.quotas.spend(GUESSES, nameKey(accountHolder(caller).name))
  const { passwordHash, hasMail, cameByLink } = await proofsOf(accounts, caller)
  if (cameByLink || (passwordHash === null && !hasMail)) return
  if (passwordHash === null) throw needsMailedLink()
  if (password !== null && (await matchesPassword(password, passwordHash))) return
  throw new Refusal('FORBIDDEN', 'This needs your current password, and it is missing or wrong.')
}

/** Without a password the address is all that `confirm` can ask for, so a token alone must not remove it. */
export async function mayGiveUpMail(accounts: Accounts, caller: Caller): Promise<void> {
  const { passwordHash, hasMail, cameByLink } = await proofsOf(accounts, caller)
  if (passwordHash === null && hasMail && !cameByLink) throw needsMailedLink()
}

async function proofsOf({ db, clock }: Accounts, caller: Caller): Promise<Proofs> {
  const { passwordHash, tokens, channels } = await db.prisma.user.findUniqueOrThrow({
    where: { id: accountHolder(caller).id },
    select: {
      passwordHash: true,
      tokens: { where: { recoversUntil: { gt: clock() } } },
      channels: { where: { kind: 'MAIL', verifiedAt: { not: null }, disabledAt: null } },
    },
  })
  const cameByLink = tokens.some(({ id }) => id === caller.tokenId)
  return { passwordHash, hasMail: channels.length > 0, cameByLink }
}

function needsMailedLink(): Refusal {
  return new Refusal('FORBIDDEN', 'Sign in by a link mailed to your address, and do this within 15 minutes.')
}
