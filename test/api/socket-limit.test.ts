import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { expect, it, onTestFinished } from 'vitest'
import WebSocket, { WebSocketServer } from 'ws'
import { limitSockets, MAX_SOCKETS } from '../../src/api/socket-limit.js'
import { onWebSocket } from '../../src/api/upgrade.js'
import { testServer } from '../support/server.js'

const env = { MAKLER_TRUST_PROXY: '127.0.0.1/32', MAKLER_RATE_LIMIT_EXEMPT: '10.0.0.0/8' }
const server = await testServer({ env })
const [ANNA, BORIS, GATEWAY] = ['203.0.113.1', '203.0.113.2', '10.0.0.1']

/** Gives the socket once it is acknowledged, or the refusal. The test is the proxy, and says whom it speaks for. */
function open(url: string, address: string) {
  const headers = { 'x-forwarded-for': address }
  const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', { headers })
  onTestFinished(() => socket.terminate())
  return new Promise((resolve, reject) => {
    socket.on('error', reject)
    socket.on('open', () => socket.send('{"type":"connection_init"}'))
    socket.on('message', () => resolve(socket))
    socket.on('unexpected-response', (_, response) => resolve(json(response)))
  })
}

/** An echo server behind the same socket limit, with limits that a test can reach. */
async function gated(services, most: typeof MAX_SOCKETS) {
  const [http, sockets] = [createServer(), new WebSocketServer({ noServer: true })]
  const admit = limitSockets(services, most)
  onWebSocket(http, (request, stream, head) => {
    if (admit(request, stream))
      sockets.handleUpgrade(request, stream, head, (socket) =>
        socket.on('message', (text) => socket.send(text)),
      )
  })
  await once(http.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void http.close())
  return `http://127.0.0.1:${(http.address() as AddressInfo).port}`
}

it('an address may hold only so many WebSockets, and gets back those that close', async () => {
  const held = []
  while (held.length < MAX_SOCKETS.fromOneAddress) held.push(await open(server.url, ANNA))
  expect(held.every((socket) => socket instanceof WebSocket)).toBe(true)
  expect(await open(server.url, ANNA)).toMatchObject({ status: 429, code: 'LIMIT_EXCEEDED' })
  expect(await open(server.url, BORIS)).toBeInstanceOf(WebSocket)

  held[0].terminate()
  await expect.poll(() => open(server.url, ANNA), { timeout: 30_000 }).toBeInstanceOf(WebSocket)
  expect(await open(server.url, ANNA)).toMatchObject({ status: 429 })
})

it.each([
  ['a gateway', GATEWAY, {}],
  ['anyone when limits are off', ANNA, { MAKLER_RATE_LIMIT: 'off' }],
])('%s is held only to the limit of the process', async (_, address, more) => {
  const url = await gated(await testServer({ env: { ...env, ...more } }), { inAll: 2, fromOneAddress: 1 })
  const held = [await open(url, address), await open(url, address)]
  expect(held).toEqual([expect.any(WebSocket), expect.any(WebSocket)])
  expect(await open(url, BORIS)).toMatchObject({ status: 503, code: 'UNAVAILABLE' })
  held[0].terminate()
  await expect.poll(() => open(url, BORIS), { timeout: 30_000 }).toBeInstanceOf(WebSocket)
})
