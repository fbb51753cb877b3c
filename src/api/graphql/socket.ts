import type { IncomingHttpHeaders, IncomingMessage } from 'node:http'
import type { FastifyInstance } from 'fastify'
import type { SubscribePayload } from 'graphql-ws'
import { useServer } from 'graphql-ws/use/ws'
import { type ExecutionArgs, type GraphQLError, locatedError } from 'graphql/index.js'
import { WebSocketServer } from 'ws'
import { nobody } from '../../operations/caller.js'
import type { Services } from '../../operations/services.js'
import type { Language } from '../../rules/engine/text.js'
import { admitRequest } from '../auth-hook.js'
import { callerOf, languageOf } from '../caller.js'
import { faultOf, type Recipient } from '../faults.js'
import { limitSockets } from '../socket-limit.js'
import { onWebSocket } from '../upgrade.js'
import type { Context } from './builder.js'
import { describe, formatErrors } from './errors.js'
import { readQuery } from './read-query.js'
import { tooManySubscriptions } from './refusals.js'

export const MAX_SUBSCRIPTIONS = 100
const MAX_MESSAGE_BYTES = 100 * 1024

type Params = Readonly<Record<string, unknown>>

interface Connection {
  readonly extra: { readonly request: IncomingMessage }
  readonly connectionParams?: Params
}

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

  // A user's own language is known only once an operation has been admitted.
  const languages = new WeakMap<IncomingMessage, Language>()
  const recipientOf = ({ extra: { request }, connectionParams }: Connection): Recipient => ({
    language: languages.get(request) ?? languageOf(headersOf(request, connectionParams)),
    log: app.log,
  })
  const coded = (connection: Connection, errors: readonly GraphQLError[]): readonly GraphQLError[] =>
    formatErrors({ errors }, recipientOf(connection)).errors ?? []

  useServer(
    {
      isProd: true,
      async onSubscribe({ subscriptions, connectionParams, extra }, _id, payload) {
        try {
          if (Object.keys(subscriptions).length > MAX_SUBSCRIPTIONS)
            throw tooManySubscriptions({ max: MAX_SUBSCRIPTIONS })
          const context = await contextOf(services, extra.request, connectionParams)
          languages.set(extra.request, context.anonymous.language)
          return prepare(app, payload, context)
        } catch (error) {
          return [locatedError(error, undefined)]
        }
      },
      onNext: (connection, _id, _payload, _args, { data, errors }) =>
        errors && { data, errors: coded(connection, errors) },
      onError: (connection, _id, _payload, errors) =>
        errors.flatMap((error) =>
          error.originalError
            ? describe(faultOf(error.originalError, recipientOf(connection)))
            : coded(connection, [error]),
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

/** A browser cannot set headers on a socket, so `connectionParams` may carry them. */
function headersOf(request: IncomingMessage, params: Params = {}): IncomingHttpHeaders {
  const headers = { ...request.headers }
  for (const [key, value] of Object.entries(params)) {
    const name = key.toLowerCase()
    if (typeof value === 'string' && (name === 'authorization' || name === 'accept-language'))
      headers[name] = value
  }
  return headers
}

async function contextOf(services: Services, request: IncomingMessage, params?: Params): Promise<Context> {
  const headers = headersOf(request, params)
  const { language, address, budget } = await admitRequest(services, { headers, socket: request.socket })
  return {
    services,
    budget,
    anonymous: { budget, ...nobody(language) },
    caller: (options) => callerOf(services.accounts, headers, { address, budget }, options),
  }
}
