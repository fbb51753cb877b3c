import { z } from 'zod'
import { Prisma, type Webhook } from '../../../infra/database/generated/client.js'
import type { Caller } from '../../../operations/caller.js'
import type { Call } from '../../../operations/operation.js'
import { defineRefusal } from '../../../operations/refusal.js'

const noSuchWebhook = defineRefusal('NOT_FOUND', 'NO_SUCH_WEBHOOK', {
  en: 'You have no such webhook.',
  ru: 'У вас нет такого вебхука.',
})

const tokenRevoked = defineRefusal('UNAUTHENTICATED', 'TOKEN_JUST_REVOKED', {
  en: 'This token has been revoked.',
  ru: 'Этот токен отозван.',
})

/**
 * A filter for the caller's webhooks. Those of MAKLER_ADMIN_TOKEN have no user, and only admins see `allGames` ones.
 * An app's holds other people's games, so it takes a sign-in of the app's owner.
 */
export function ownedBy({ user, scopes }: Caller): Prisma.WebhookWhereInput {
  const own = { userId: user?.id ?? null, appId: null, ...(!scopes.includes('ADMIN') && { allGames: false }) }
  return user && scopes.includes('ACCOUNT') ? { OR: [own, { app: { ownerId: user.id } }] } : own
}

/** Runs a write that ties a webhook to the caller's token, so that revoking the token switches it off. */
export async function withToken<Result>(
  { user, tokenId }: Caller,
  write: (tokenId: string | null) => Promise<Result>,
): Promise<Result> {
  return write((user && tokenId) ?? null).catch((error: unknown) => {
    // The foreign key fails if another process has revoked a token that this one still has in its cache.
    const isRevoked = error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2003'
    throw isRevoked ? tokenRevoked() : error
  })
}

export async function requireWebhook({ db, caller }: Call, id: string): Promise<Webhook> {
  const where = { ...ownedBy(caller), id }
  const webhook = z.guid().safeParse(id).success && (await db.prisma.webhook.findFirst({ where }))
  if (!webhook) throw noSuchWebhook()
  return webhook
}
