import { z } from 'zod'
import { Prisma, type Webhook } from '../../../infra/database/generated/client.js'
import { type Caller, requireScope } from '../../../operations/caller.js'
import { Refusal } from '../../../operations/refusal.js'
import type { Courier } from '../courier.js'

/** Whose webhooks a caller has: their own, or for MAKLER_ADMIN_TOKEN those with no user. */
export function ownerOf(caller: Caller, purpose: 'read' | 'change'): string | null {
  if (!caller.user && caller.scopes.includes('ADMIN')) return null
  return requireScope(purpose === 'read' ? 'READ' : 'PLAY', caller).id
}

/** The webhooks within a caller's reach. Those for all games take an admin's token, even to look at. */
export function reachOf(
  caller: Caller,
  purpose: 'read' | 'change',
): { userId: string | null; allGames?: false } {
  return { userId: ownerOf(caller, purpose), ...(!caller.scopes.includes('ADMIN') && { allGames: false }) }
}

/** Runs a write that ties a webhook to the caller's token, so that revoking the token switches it off. */
export async function withToken<Result>(
  { user, tokenId }: Caller,
  write: (tokenId: string | null) => Promise<Result>,
): Promise<Result> {
  return write((user && tokenId) ?? null).catch((error: unknown) => {
    // A process remembers a token for a few seconds after another has revoked it.
    const gone = error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2003'
    throw gone ? new Refusal('UNAUTHENTICATED', 'This token is not known.') : error
  })
}

export async function ownWebhook(
  { db }: Courier,
  caller: Caller,
  purpose: 'read' | 'change',
  id: string,
): Promise<Webhook> {
  const where = { id, ...reachOf(caller, purpose) }
  const webhook = z.guid().safeParse(id).success && (await db.prisma.webhook.findFirst({ where }))
  if (!webhook) throw new Refusal('NOT_FOUND', 'You have no such webhook.')
  return webhook
}
