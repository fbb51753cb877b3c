import type { z } from 'zod'
import type { Caller } from '../../../operations/caller.js'
import { flag, key, list, oneOf, record, whole } from '../../../rules/engine/fields.js'
import type { Courier } from '../../../features/notifications/courier.js'
import {
  type Delivery,
  listDeliveries,
  pingWebhook,
  redeliver,
} from '../../../features/notifications/webhooks/log.js'
import {
  createWebhook,
  createWebhookInput,
  deleteWebhook,
  listWebhooks,
  readWebhook,
  rotateWebhookSecret,
  rotateWebhookSecretInput,
  updateWebhook,
  updateWebhookInput,
} from '../../../features/notifications/webhooks/manage.js'
import { bodyOf, type Call, type Fields, route, type RouteGroup } from '../route.js'
import { keyedQuery, moment, pageOf, showPage, text } from '../schemas/common.js'

const url = 'A public HTTPS address, or one that the operator allows.'
const events = 'The types that it is sent; null for all but `move.made`.'

const webhook = record('Webhook', "An endpoint that is told of its owner's games.", {
  id: text('It never changes.'),
  url: text('Where messages are posted.'),
  events: list(key('A type.'), events).nullable(),
  allGames: flag("Whether it is an operator's, and hears of every game."),
  createdAt: moment('When it was made.'),
  failingSince: moment('The first failure since its last success.').nullable(),
  lastFailure: text('Why it is failing.').nullable(),
  disabledAt: moment('When it was switched off, if it is.').nullable(),
})

const newWebhook = record('NewWebhook', 'A webhook with its secret.', {
  webhook,
  secret: text('Verifies its messages. Shown only this once.'),
})

const delivery = record('Delivery', 'One message to one webhook.', {
  id: text('Sent as `webhook-id`.'),
  type: key('Its type of event.'),
  body: text('Exactly as it is sent.'),
  status: oneOf('DeliveryStatus', 'How far a message has got.', ['PENDING', 'DELIVERED', 'FAILED']),
  createdAt: moment('When its event happened.'),
  attempts: whole('How often it has been tried.'),
  attemptedAt: moment('When it was last tried.').nullable(),
  nextAttemptAt: moment('When it will be tried next.').nullable(),
  lastStatus: whole('The HTTP status of the last answer.').nullable(),
  lastFailure: text('Why it last failed.').nullable(),
})

function showDelivery(row: Delivery): Fields<z.input<typeof delivery>> {
  const { id, type, body, status, createdAt, attempts, attemptedAt, lastStatus, lastFailure } = row
  return {
    id,
    type,
    body,
    status,
    createdAt,
    attempts,
    attemptedAt,
    nextAttemptAt: row.dueAt,
    lastStatus,
    lastFailure,
  }
}

function onWebhook<Result>(
  useCase: (courier: Courier, caller: Caller, input: unknown) => Promise<Result>,
): (call: Call) => Promise<Result> {
  return ({ courier, caller, id, input }) => useCase(courier, caller, { ...input, webhookId: id })
}

export const webhookRoutes: RouteGroup = {
  name: 'Webhooks',
  description: 'Messages to your own server, by the Standard Webhooks specification.',
  routes: [
    route('GET /webhooks', {
      operationId: 'webhooks',
      summary: 'List your webhooks',
      reply: list(webhook, 'Oldest first.'),
      serve: ({ courier, caller }) => listWebhooks(courier, caller),
    }),
    route('POST /webhooks', {
      operationId: 'createWebhook',
      summary: 'Ask to be told of your games',
      body: bodyOf(createWebhookInput, { url, events, allGames: "For admins: every game's public events." }),
      creates: true,
      reply: newWebhook,
      serve: ({ courier, caller, input }) => createWebhook(courier, caller, input),
    }),
    route('GET /webhooks/{id}', {
      operationId: 'webhook',
      summary: 'Read a webhook',
      reply: webhook,
      serve: onWebhook(readWebhook),
    }),
    route('PATCH /webhooks/{id}', {
      operationId: 'updateWebhook',
      summary: 'Change a webhook',
      body: bodyOf(updateWebhookInput, { url, events, enabled: 'Switches it on or off.' }),
      reply: webhook,
      serve: onWebhook(updateWebhook),
    }),
    route('DELETE /webhooks/{id}', {
      operationId: 'deleteWebhook',
      summary: 'Remove a webhook with its log',
      reply: webhook,
      serve: onWebhook(deleteWebhook),
    }),
    route('POST /webhooks/{id}/rotate-secret', {
      operationId: 'rotateWebhookSecret',
      summary: 'Give a webhook a new secret',
      body: bodyOf(rotateWebhookSecretInput, {
        overlapSeconds: 'How long the old one signs too: a day by default.',
      }),
      reply: newWebhook,
      serve: onWebhook(rotateWebhookSecret),
    }),
    route('POST /webhooks/{id}/ping', {
      operationId: 'pingWebhook',
      summary: 'Send a webhook a test message',
      reply: delivery,
      serve: (call) => onWebhook(pingWebhook)(call).then(showDelivery),
    }),
    route('GET /webhooks/{id}/deliveries', {
      operationId: 'deliveries',
      summary: "List a webhook's messages, newest first",
      query: keyedQuery,
      reply: pageOf('Delivery', delivery),
      serve: async (call) => showPage(await onWebhook(listDeliveries)(call), showDelivery),
    }),
    route('POST /deliveries/{id}/redeliver', {
      operationId: 'redeliver',
      summary: 'Send a message again, with the id and the body that it had',
      reply: delivery,
      serve: ({ courier, caller, id }) => redeliver(courier, caller, { deliveryId: id }).then(showDelivery),
    }),
  ],
}
