import type { Feature } from '../../operations/feature.js'
import { hashSecret } from '../accounts/secrets.js'
import * as notices from './notices.js'
import * as operations from './operations.js'

export const handover: Feature = {
  operations: { Play: [operations] },
  notices: [notices],
  async acceptsInvite({ prisma }, code, now) {
    const where = { hash: hashSecret(code), expiresAt: { gt: now }, game: { status: 'ACTIVE' } } as const
    return (await prisma.seatOffer.count({ where })) > 0
  },
}
