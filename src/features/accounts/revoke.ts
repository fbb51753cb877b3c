import type { Prisma } from '../../infra/database/generated/client.js'

const REVOKED = 'The token that set it up was revoked.'

/**
 * Revokes tokens that may be stolen, voids a recovery link that they made, and switches off the webhooks whose URL they
 * set. The webhooks are not deleted, since one may be the owner's own with only its URL changed.
 */
export async function revokeTokens(
  tx: Prisma.TransactionClient,
  where: Prisma.TokenWhereInput,
  now: Date,
): Promise<void> {
  const ids = (await tx.token.findMany({ where, select: { id: true } })).map(({ id }) => id)
  // While the tokens are locked, no webhook can be tied to them.
  await tx.$executeRaw`SELECT FROM tokens WHERE id = ANY (${ids}::uuid[]) ORDER BY id FOR UPDATE`
  const theirs = { tokenId: { in: ids } }
  await switchOffWebhooks(tx, theirs, REVOKED, now)
  await tx.recoveryLink.deleteMany({ where: theirs })
  await tx.token.deleteMany({ where: { id: { in: ids } } })
}

export async function switchOffWebhooks(
  tx: Prisma.TransactionClient,
  where: Prisma.WebhookWhereInput,
  lastFailure: string,
  now: Date,
): Promise<void> {
  await tx.webhook.updateMany({ where, data: { disabledAt: now, failingSince: null, lastFailure } })
  await tx.delivery.updateMany({
    where: { webhook: where, dueAt: { not: null } },
    data: { dueAt: null, lastFailure },
  })
}
