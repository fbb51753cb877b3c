import { z } from 'zod'
import { dateTime, text } from '../../../operations/fields.js'
import { NOTICES } from '../../../operations/notice.js'
import { camelCase, pascalCase } from '../../../operations/spelling.js'
import { record } from '../../../rules/engine/fields.js'
import type { Schemas } from './schemas.js'

/** A ping is sent to one webhook on request. It is not a notice, since nobody can subscribe to it. */
const PING = { type: 'ping', description: 'You asked for a test.', data: { webhookId: text('The webhook.') } }

const FOR_APPS = { userId: text("Whom it is for, in a message to an app's webhook.").optional() }

const SIGNATURE_HEADERS = {
  'webhook-id': 'The same for every attempt at one message.',
  'webhook-timestamp': 'Of this attempt, in seconds since 1970.',
  'webhook-signature': 'By the Standard Webhooks specification.',
}

/** The `webhooks` section of the OpenAPI document. */
export function describeMessages(schemas: Schemas): object {
  const parameters = (): object[] =>
    Object.entries(SIGNATURE_HEADERS).map(([name, description]) => ({
      name,
      in: 'header',
      required: true,
      description,
      schema: { type: 'string' },
    }))
  const notices = [...NOTICES.values()].map((notice) => ({ ...notice, data: (notice.webhook ?? notice).data }))
  const entries = [...notices, PING].map(({ type, description, data }) => {
    const body = record(`${pascalCase(dashed(type))}Message`, description, {
      type: z.literal(type),
      timestamp: dateTime('When it happened.'),
      data: z.strictObject({ ...(type !== PING.type && FOR_APPS), ...data }),
    })
    const post = {
      operationId: camelCase(`on-${dashed(type)}`),
      summary: description,
      tags: ['Webhooks'],
      security: [],
      parameters: parameters(),
      requestBody: { required: true, content: { 'application/json': { schema: schemas.of(body, 'output') } } },
      responses: {
        '2XX': { description: 'Received.' },
        '4XX': { description: 'As after any other answer, it is tried again, but 410 switches the webhook off.' },
      },
    }
    return [type, { post }] as const
  })
  return Object.fromEntries(entries)
}

function dashed(type: string): string {
  return type.replace(/[._]/g, '-')
}
