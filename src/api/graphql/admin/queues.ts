import { retryDeliveries } from '../../../features/admin/actions/deliveries.js'
import {
  type FailingEndpoint,
  findFailingEndpoints,
  MAX_SCHEDULED,
  type QueueDepth,
  readQueues,
} from '../../../features/admin/queries/queues.js'
import type { Builder } from '../builder.js'
import { connectionOf, keyedArguments } from '../paging.js'
import { REASON } from './audit.js'

export function addQueues(builder: Builder): void {
  const QueueDepth = builder.objectRef<QueueDepth>('QueueDepth').implement({
    description: 'How much work of one kind waits.',
    fields: (t) => ({
      name: t.exposeString('name', { description: '`deadlines`, `messages`, `outbox` or `webhooks`.' }),
      due: t.exposeInt('due', { description: 'How much should be done by now.' }),
      scheduled: t.exposeInt('scheduled', {
        description: `How much waits for a later moment, counted up to ${MAX_SCHEDULED} and no further.`,
      }),
      lagSeconds: t.exposeInt('lagSeconds', { description: 'For how long the oldest has been due.' }),
    }),
  })

  const node = builder.objectRef<FailingEndpoint>('FailingEndpoint').implement({
    description: 'A webhook, mail address or chat that messages do not reach.',
    fields: (t) => ({
      id: t.exposeID('id', { description: 'For `retryDeliveries`.' }),
      kind: t.exposeString('kind', { description: '`WEBHOOK`, `MAIL`, `DISCORD`, `SLACK` or `TELEGRAM`.' }),
      owner: t.expose('owner', { type: 'User', nullable: true, description: "Null for the operator's own." }),
      address: t.exposeString('address', {
        nullable: true,
        description: "A mail address, or a webhook's host.",
      }),
      failingSince: t.expose('failingSince', { type: 'DateTime', description: 'When the failures began.' }),
      lastFailure: t.exposeString('lastFailure', { nullable: true, description: 'What went wrong.' }),
      disabledAt: t.expose('disabledAt', {
        type: 'DateTime',
        nullable: true,
        description: 'When it was switched off.',
      }),
      undelivered: t.exposeInt('undelivered', { description: 'How many messages wait or were given up.' }),
    }),
  })
  const type = connectionOf(builder, { name: 'FailingEndpoint', node, description: 'A page of endpoints.' })

  builder.objectFields('Admin', (t) => ({
    queues: t.field({
      type: [QueueDepth],
      description: 'The work that waits for workers.',
      resolve: (_, __, { games }) => readQueues(games),
    }),
    failingEndpoints: t.field({
      type,
      description: 'Webhooks, mail and chats whose last message failed, latest first.',
      args: keyedArguments(t.arg),
      resolve: (_, args, { games }) => findFailingEndpoints(games, args),
    }),
  }))

  const RetryDeliveriesInput = builder.inputType('RetryDeliveriesInput', {
    description: 'What to send again.',
    fields: (t) => ({
      endpointId: t.id({
        description: 'One endpoint, which is also switched on; by default, all that are on.',
      }),
      reason: t.string(REASON),
    }),
  })

  builder.mutationField('retryDeliveries', (t) =>
    t.int({
      description: 'For admins. Sends failed webhooks and messages again, and tells how many.',
      args: { input: t.arg({ type: RetryDeliveriesInput, required: true, description: 'Which.' }) },
      resolve: async (_, { input }, context) => retryDeliveries(context.games, await context.caller(), input),
    }),
  )
}
