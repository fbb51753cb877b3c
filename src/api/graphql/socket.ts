import type { IncomingMessage } from 'node:http'
import type { FastifyInstance } from 'fastify'
import type { SubscribePayload } from 'graphql-ws'
import { useServer } from 'graphql-ws/use/ws'
// Plain 'graphql' would give Vitest the ES build, whose classes are not those of the schema.
import {
  type ExecutionArgs,
  type FormattedExecutionResult,
  GraphQLError,
  locatedError,
} from 'graphql/index.js'
import { WebSocketServer } from 'ws'
import { nobody } from '../../operations/caller.js'
import { Refusal } from '../../operations/refusal.js'
import type { Services } from '../../operations/services.js'
import { admitRequest } from '../auth-hook.js'
import { callerOf } from '../caller.js'
import { faultOf } from '../faults.js'
import { limitSockets } from '../socket-limit.js'
import { onWebSocket } from '../upgrade.js'
import type { Context } from './builder.js'
import { describe, formatErrors } from './errors.js'
import { readQuery } from './read-query.js'

export const MAX_SUBSCRIPTIONS = 100
const MAX_MESSAGE_BYTES = 100 * 1024

/** GraphQL over WebSocket. Mercurius has a server for it too, but that one validates no document. */
export function addSocket(app: FastifyInstance, services: Services): void {
  const sockets = new WebSocketServer({ noServer: true, path: '/graphql', maxPayload: MAX_MESSAGE_BYTES })
  const admit = limitSockets(services)
  onWebSocket(app.server, (request, stream, head) => {
    if (!admit(request, stream)) return
    sockets.handleUpgrade(request, stream, head, (socket) => {
      sockets.emit('connection', socket, request)
      // graphql-ws would print a client's bad or oversized frame as our own fault. `ws` closes with the right code.
      socket.removeAllListeners('error')
      socket.on('error', (err) => app.log.debug({ err }, 'A WebSocket was closed for a bad message'))
    })
  })

  const coded = (errors: readonly GraphQLError[]): NonNullable<FormattedExecutionResult['errors']> =>
    formatErrors({ errors }, app.log).response.errors ?? []

  useServer(
    {
      isProd: true,
      async onSubscribe({ subscriptions, connectionParams, extra }, _id, payload) {
        if (Object.keys(subscriptions).length > MAX_SUBSCRIPTIONS) {
          const refusal = new Refusal(
            'LIMIT_EXCEEDED',
            `A connection may have at most ${MAX_SUBSCRIPTIONS} subscriptions.`,
          )
          return [new GraphQLError(refusal.message, { originalError: refusal })]
        }
        try {
          return prepare(app, payload, await contextOf(services, extra.request, connectionParams))
        } catch (error) {
          return [locatedError(error, undefined)]
        }
      },
      onNext: (_, _id, _payload, _args, { data, errors }) => errors && { data, errors: coded(errors) },
      onError: (_, _id, _payload, errors) =>
        errors.flatMap((error) =>
          error.originalError ? describe(faultOf(error.originalError, app.log)) : coded([error]),
        ),
    },
    sockets,
  )

  app.addHook('preClose', (done) => {
    sockets.close()
    for (const socket of sockets.clients) {
      socket.close(1001, 'The server is going down')
      // A peer that has vanished would never answer.
      setTimeout(() => socket.terminate(), 1_000).unref()
    }
    done()
  })
}

function prepare(
  app: FastifyInstance,
  { query, operationName, variables }: SubscribePayload,
  contextValue: Context,
): ExecutionArgs | readonly GraphQLError[] {
  const { schema } = app.graphql
  const document = readQuery(schema, query, variables, contextValue.budget)
  return 'kind' in document
    ? { schema, document, operationName, variableValues: variables, contextValue }
    : document
}

/** A browser cannot set headers on a socket, so `connectionParams` stands in for them. */
async function contextOf(
  services: Services,
  request: IncomingMessage,
  params: Readonly<Record<string, unknown>> = {},
): Promise<Context> {
  const headers = { ...request.headers }
  for (const [key, value] of Object.entries(params)) {
    const name = key.toLowerCase()
    if (typeof value === 'string' && (name === 'authorization' || name === 'accept-language'))
      headers[name] = value
  }
  const { language, address, budget } = await admitRequest(services, { headers, socket: request.socket })
  return {
    services,
    budget,
    anonymous: { budget, ...nobody(language) },
    caller: () => callerOf(services.accounts, headers, { address, budget }),
  }
}
