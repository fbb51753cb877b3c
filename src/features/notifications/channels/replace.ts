import { randomBytes, randomUUID } from 'node:crypto'
import type { ChannelKind } from '../../../infra/database/database.js'
import type { Channel, Prisma } from '../../../infra/database/generated/client.js'
import type { Services } from '../../../operations/services.js'

interface NewChannel {
  readonly kind: ChannelKind
  readonly address: string
  readonly verified: boolean
}

/** Runs a transaction that no other change to this user's channels overlaps. */
export function changeChannels<Result>(
  { db }: Services,
  userId: string,
  change: (tx: Prisma.TransactionClient) => Promise<Result>,
): Promise<Result> {
  return db.prisma.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT FROM users WHERE id = ${userId}::uuid FOR NO KEY UPDATE`
    return change(tx)
  })
}

/**
 * Replaces the user's channel of that kind. The old one's links and waiting notifications are deleted, so nothing meant
 * for one address reaches another. The choice of kinds is kept.
 */
export function replaceChannel(services: Services, userId: string, channel: NewChannel): Promise<Channel> {
  return changeChannels(services, userId, (tx) => replaceChannelIn(tx, userId, channel, services.clock()))
}

/** `replaceChannel`, as a part of `changeChannels`. */
export async function replaceChannelIn(
  tx: Prisma.TransactionClient,
  userId: string,
  { kind, address, verified }: NewChannel,
  createdAt: Date,
): Promise<Channel> {
  const earlier = await tx.channel.findUnique({ where: { userId_kind: { userId, kind } } })
  await tx.channel.deleteMany({ where: { userId, kind } })
  const secret = randomBytes(32).toString('base64url')
  const verifiedAt = verified ? createdAt : null
  return tx.channel.create({
    data: { id: randomUUID(), userId, kind, address, secret, muted: earlier?.muted, createdAt, verifiedAt },
  })
}
