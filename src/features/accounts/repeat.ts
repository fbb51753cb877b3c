import { secondsAfter } from '../../infra/clock.js'
import type { User } from '../../infra/database/generated/client.js'
import { line, orElse } from '../../operations/input.js'
import { type Accounts, mustNotBeSuspended } from './accounts.js'
import { hashSecret } from './secrets.js'

/* A request whose reply carries an account's only token must be safe to repeat when that reply is lost. */

const REPEAT_SECONDS = 600

export const repeatKey = orElse(line(128), null).describe(
  'A random secret of 16 characters or more. For 10 minutes, the same request with the same key gives another token for the same account.',
)

/** Stands for a whole request, and is stored with the token that answered it. Null if it has no key. */
export function hashRequest(key: string | null, ...rest: unknown[]): string | null {
  return key === null ? null : hashSecret(JSON.stringify([key, ...rest]))
}

/** Who was given a token for this request a moment ago. Revoking that token ends the repeats too. */
export async function answeredEarlier(
  { db, clock }: Accounts,
  requestHash: string | null,
): Promise<{ user: User; recoversUntil: Date | null } | null> {
  if (requestHash === null) return null
  const createdAt = { gt: secondsAfter(clock(), -REPEAT_SECONDS) }
  const token = await db.prisma.token.findFirst({
    where: { requestHash, createdAt, user: { deletedAt: null } },
    include: { user: true },
  })
  if (token) mustNotBeSuspended(token.user)
  return token
}
