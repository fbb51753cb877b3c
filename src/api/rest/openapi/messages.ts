import { z } from 'zod'
import { decisionShape } from '../../../features/games/views/decision.js'
import { moveShape } from '../../../features/games/views/move.js'
import { gameStatus } from '../../../features/games/views/terms.js'
import { dateTime, text } from '../../../operations/fields.js'
import { camelCase, pascalCase } from '../../../operations/spelling.js'
import { flag, record, whole } from '../../../rules/engine/fields.js'
import type { Schemas } from './schemas.js'

const gameId = text('The game.')
const game = { gameId, seq: whole('The move that it is about.') }
const seat = { ...game, userId: text('Whom it is for.'), seat: whole('Their seat.') }
const open = decisionShape.describe('What they owe as the message is made; null if nothing.').nullable()
const question = { decisionId: text('The decision to answer.'), deadline: dateTime('By when.') }
const forOffer = flag('Whether it is an offer to answer.')
const switchedOff = { destination: text("A webhook's host, a mail address or a chat app."), reason: text('Why.') }

/** The body of each type of webhook message. */
export function messageSchemas(): Map<string, z.ZodObject> {
  const types: [type: string, description: string, data: z.ZodRawShape][] = [
    [
      'turn.due',
      'You are asked a new question.',
      {
        ...seat,
        ...question,
        decision: open,
        forOffer,
        afterOwnMove: flag('Whether a move of your own led to it.'),
      },
    ],
    ['turn.reminder', 'Most of your time has gone.', { ...seat, ...question, decision: open, forOffer }],
    ['turn.expired', 'Your time ran out, and the safe default was played.', seat],
    ['seat.stand_in', 'A bot now plays for you.', seat],
    [
      'offer.answered',
      'Your offer was answered.',
      {
        ...seat,
        by: whole('The seat that answered.'),
        accepted: flag('Whether it agreed.'),
      },
    ],
    ['game.invited', 'You are invited to a game.', { ...game, from: text('Who invites you.') }],
    ['game.started', 'A game of yours has begun.', game],
    ['game.finished', 'A game of yours is over.', { ...game, status: gameStatus }],
    ['move.made', 'A move was made. It is sent only if it is asked for by name.', { ...game, move: moveShape }],
    [
      'chat.mention',
      "You are mentioned in a game's chat.",
      { ...game, messageId: text('The message.'), from: text('Who wrote it.'), text: text('What it says.') },
    ],
    ['webhook.disabled', 'Another webhook of yours was switched off.', { ...switchedOff, webhookId: text('Which.') }],
    ['channel.disabled', 'Your mail or a chat app was switched off.', { ...switchedOff, channel: text('Its kind.') }],
    ['ping', 'You asked for a test.', { webhookId: text('The webhook.') }],
  ]
  return new Map(
    types.map(([type, description, data]) => [
      type,
      record(`${pascalCase(dashed(type))}Message`, description, {
        type: z.literal(type),
        timestamp: dateTime('When it happened.'),
        data: z.strictObject(data),
      }),
    ]),
  )
}

const SIGNED_BY = {
  'webhook-id': 'The same for every attempt at one message.',
  'webhook-timestamp': 'Of this attempt, in seconds since 1970.',
  'webhook-signature': 'By the Standard Webhooks specification.',
}

export function describeMessages(schemas: Schemas): object {
  const parameters = (): object[] =>
    Object.entries(SIGNED_BY).map(([name, description]) => ({
      name,
      in: 'header',
      required: true,
      description,
      schema: { type: 'string' },
    }))
  const entries = [...messageSchemas()].map(([type, body]) => {
    const post = {
      operationId: camelCase(`on-${dashed(type)}`),
      summary: body.description,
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
