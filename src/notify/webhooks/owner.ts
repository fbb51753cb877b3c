import { z } from 'zod'
import { type Caller, reader, signedIn } from '../../common/caller.js'
import { Refusal } from '../../common/refusal.js'
import type { Webhook } from '../../store/generated/client.js'
import type { Courier } from '../courier.js'

/** Whose webhooks a caller has: their own, or for MAKLER_ADMIN_TOKEN those with no user. */
export function ownerOf(caller: Caller, purpose: 'read' | 'change'): string | null {
  if (!caller.user && caller.scopes.includes('ADMIN')) return null
  return (purpose === 'read' ? reader : signedIn)(caller).id
}

/** The webhooks within a caller's reach. Those for all games take an admin's token, even to look at. */
export function reachOf(
  caller: Caller,
  purpose: 'read' | 'change',
): { userId: string | null; allGames?: false } {
  return { userId: ownerOf(caller, purpose), ...(!caller.scopes.includes('ADMIN') && { allGames: false }) }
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
