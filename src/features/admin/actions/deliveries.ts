import { z } from 'zod'
import type { Caller } from '../../../operations/caller.js'
import { orElse, parseInput } from '../../../operations/input.js'
import { Refusal } from '../../../operations/refusal.js'
import type { Games } from '../../games/games.js'
import type { Database } from '../../../infra/database/database.js'
import { audited, operatorOf, reason } from '../audit.js'

const retrying = z.object({ endpointId: orElse(z.guid(), null), reason })

/**
 * Makes due again what has failed, and tells how much. An endpoint that was switched off is left alone
 * unless it is named, which switches it back on.
 */
export function retryDeliveries(games: Games, caller: Caller, input: unknown): Promise<number> {
  const operator = operatorOf(caller)
  const { endpointId, reason } = parseInput(retrying, input)
  const { prisma } = games.db
  return audited(games, operator, { action: 'retryDeliveries', subject: endpointId, reason }, async () => {
    if (endpointId !== null) await switchOn(games.db, endpointId)
    const endpoint = { id: endpointId ?? undefined, disabledAt: null }
    const failed = { deliveredAt: null, OR: [{ dueAt: null }, { attempts: { gt: 0 } }] }
    const data = { dueAt: games.clock(), attempts: 0 }
    const deliveries = await prisma.delivery.updateMany({ where: { ...failed, webhook: endpoint }, data })
    const letters = await prisma.letter.updateMany({ where: { ...failed, channel: endpoint }, data })
    return deliveries.count + letters.count
  })
}

/** One that its owner switched off without its having failed stays off. */
async function switchOn({ prisma }: Database, id: string): Promise<void> {
  const known =
    (await prisma.webhook.count({ where: { id } })) + (await prisma.channel.count({ where: { id } }))
  if (known === 0) throw new Refusal('NOT_FOUND', 'There is no such endpoint.')
  const change = {
    where: { id, failingSince: { not: null } },
    data: { disabledAt: null, failingSince: null, lastFailure: null },
  }
  await prisma.webhook.updateMany(change)
  await prisma.channel.updateMany(change)
}
