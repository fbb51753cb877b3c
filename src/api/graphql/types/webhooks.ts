import { NOTICE_TYPES } from '../../../games/notices.js'
import { createWebhook } from '../../../notify/webhooks.js'
import type { Builder } from '../builder.js'

export function addWebhooks(builder: Builder): void {
  builder.objectType('Webhook', {
    description: "An endpoint that is told of its owner's games, by the Standard Webhooks specification.",
    fields: (t) => ({
      id: t.exposeID('id', { description: 'It never changes.' }),
      url: t.exposeString('url', { description: 'Where messages are posted.' }),
      events: t.stringList({
        nullable: true,
        description: 'The types that it is sent; null for all.',
        resolve: ({ events }) => (events.length > 0 ? events : null),
      }),
    }),
  })

  builder.objectType('NewWebhook', {
    description: 'A webhook with its secret.',
    fields: (t) => ({
      webhook: t.expose('webhook', { type: 'Webhook', description: 'The webhook.' }),
      secret: t.exposeString('secret', { description: 'Verifies its messages. Shown only this once.' }),
    }),
  })

  const CreateWebhookInput = builder.inputType('CreateWebhookInput', {
    description: 'A new webhook.',
    fields: (t) => ({
      url: t.string({
        required: true,
        description: 'A public HTTPS address, or one that the operator allows.',
      }),
      events: t.stringList({ description: `Any of ${NOTICE_TYPES.join(', ')}. Leave it out for all types.` }),
    }),
  })

  builder.mutationField('createWebhook', (t) =>
    t.field({
      type: 'NewWebhook',
      description: 'Asks to be told of your turns and results.',
      args: {
        input: t.arg({ type: CreateWebhookInput, required: true, description: 'Where, and of what.' }),
      },
      resolve: async (_, { input }, context) => createWebhook(context.courier, await context.caller(), input),
    }),
  )
}
