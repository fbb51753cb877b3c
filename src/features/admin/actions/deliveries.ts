import { z } from 'zod'
import type { Database } from '../../../infra/database/database.js'
import { id, inGraphql, whole } from '../../../operations/fields.js'
import { orElse } from '../../../operations/input.js'
import { defineOperation } from '../../../operations/operation.js'
import { defineRefusal } from '../../../operations/refusal.js'
import { audited, operatorOf, reason } from '../audit.js'

const noSuchEndpoint = defineRefusal('NOT_FOUND', 'NO_SUCH_ENDPOINT', {
  en: 'There is no such endpoint.',
  ru: 'Такого получателя нет.',
})

export const retryDeliveries = defineOperation({
  description: 'For admins. Sends failed webhooks and messages again, and tells how many.',
  scope: 'ADMIN',
  kind: 'mutation',
  input: {
    endpointId: orElse(inGraphql(z.guid(), id('An endpoint.')), null).describe(
      'One endpoint, which is also switched on; by default, all that are on.',
    ),
    reason,
  },
  output: whole('How many.'),
  run({ games, user }, { endpointId, reason }) {
    const { prisma } = games.db
    return audited(
      games,
      operatorOf(user),
      { action: 'retryDeliveries', subject: endpointId, reason },
      async () => {
        if (endpointId !== null) await switchOn(games.db, endpointId)
        const endpoint = { id: endpointId ?? undefined, disabledAt: null }
        const failed = { deliveredAt: null, OR: [{ dueAt: null }, { attempts: { gt: 0 } }] }
        const data = { dueAt: games.clock(), attempts: 0 }
        const deliveries = await prisma.delivery.updateMany({ where: { ...failed, webhook: endpoint }, data })
        const notifications = await prisma.notification.updateMany({
          where: { ...failed, channel: endpoint },
          data,
        })
        return deliveries.count + notifications.count
      },
    )
  },
})

/** An endpoint that its owner switched off without its having failed stays off. */
async function switchOn({ prisma }: Database, id: string): Promise<void> {
  const known =
    (await prisma.webhook.count({ where: { id } })) + (await prisma.channel.count({ where: { id } }))
  if (known === 0) throw noSuchEndpoint()
  const change = {
    where: { id, failingSince: { not: null } },
    data: { disabledAt: null, failingSince: null, lastFailure: null },
  }
  await prisma.webhook.updateMany(change)
  await prisma.channel.updateMany(change)
}
