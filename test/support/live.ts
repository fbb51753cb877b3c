import { createClient } from 'graphql-ws'
import { onTestFinished } from 'vitest'
import WebSocket from 'ws'
import { ApiError, type Client } from './client.js'

/** A person's `graphql-ws` client, which lasts as long as the test. */
export function connect(person: Client, options = {}) {
  const sockets: WebSocket[] = []
  const client = createClient({
    url: `${person.url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: person.headers,
    lazy: false,
    onNonLazyError: () => undefined,
    retryWait: async () => undefined,
    on: { opened: (socket) => void sockets.push(socket as WebSocket) },
    ...options,
  })
  onTestFinished(() => client.dispose())

  return {
    client,
    sockets,
    /** `next` gives the only field of the next payload, or undefined at the end. */
    watch(query: string, variables = {}) {
      const payloads = client.iterate({ query, variables })
      async function next() {
        const { value } = await payloads.next().catch((errors) => ({ value: { errors, data: null } }))
        const [error] = value?.errors ?? []
        if (error) throw new ApiError(error.extensions.code, error.message)
        return value && Object.values(value.data)[0]
      }
      return {
        next,
        stop: () => payloads.return!(),
        async take(count: number) {
          const items = []
          while (items.length < count) items.push(await next())
          return items
        },
      }
    },
  }
}

export const MOVES = `subscription ($gameId: ID!, $afterSeq: Int) {
  moves(gameId: $gameId, afterSeq: $afterSeq) { seq seat action { kind amount } }
}`

export const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1)
