import { randomBytes, randomUUID } from 'node:crypto'
import type { ChannelKind } from '../../../infra/database/database.js'
import type { Channel } from '../../../infra/database/generated/client.js'
import type { Services } from '../../../operations/services.js'

/**
 * Replaces the user's channel of that kind. The old one's links and waiting notifications are deleted, so nothing meant
 * for one address reaches another. The choice of kinds is kept.
 */
export function replaceChannel(
  { db, clock }: Services,
  userId: string,
  { kind, address, verified }: { kind: ChannelKind; address: string; verified: boolean },
): Promise<Channel> {
  const [createdAt, secret] = [clock(), randomBytes(32).toString('base64url')]
  return db.prisma.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT FROM users WHERE id = ${userId}::uuid FOR NO KEY UPDATE`
    const earlier = await tx.channel.findUnique({ where: { userId_kind: { userId, kind } } })
    await tx.channel.deleteMany({ where: { userId, kind } })
    const verifiedAt = verified ? createdAt : null
    return tx.channel.create({
      data: { id: randomUUID(), userId, kind, address, secret, muted: earlier?.muted, createdAt, verifiedAt },
    })
  })
}
