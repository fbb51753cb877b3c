import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'

/** An endpoint for webhooks, which accepts each and hands its body on. */
export async function startReceiver(onMessage: (message) => void) {
  const server = createServer(async (request, reply) => {
    const message = await json(request)
    reply.writeHead(204).end()
    onMessage(message)
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`
}
