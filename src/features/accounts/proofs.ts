import { type Caller, requireScope } from '../../operations/caller.js'
import { enumOf, type Shown } from '../../operations/fields.js'
import type { Accounts } from './accounts.js'

export const proofKind = enumOf('Proof', 'What a sensitive change to an account takes, besides a token.', {
  NONE: 'Nothing: the account has no password and no confirmed address, or has just signed in by link.',
  PASSWORD: 'The current password.',
  MAILED_LINK: 'Signing in again by a mailed link or the recovery link.',
})

/** What the holder of this token must show now. */
export async function proofNeeded(
  { db, clock }: Accounts,
  caller: Caller,
): Promise<{ proof: Shown<typeof proofKind>; passwordHash: string | null }> {
  const { passwordHash, tokens, channels } = await db.prisma.user.findUniqueOrThrow({
    where: { id: requireScope('READ', caller).id },
    select: {
      passwordHash: true,
      tokens: { where: { recoversUntil: { gt: clock() } } },
      channels: { where: { kind: 'MAIL', verifiedAt: { not: null }, disabledAt: null } },
    },
  })
  if (tokens.some(({ id }) => id === caller.tokenId)) return { proof: 'NONE', passwordHash }
  if (passwordHash !== null) return { proof: 'PASSWORD', passwordHash }
  return { proof: channels.length > 0 ? 'MAILED_LINK' : 'NONE', passwordHash }
}
