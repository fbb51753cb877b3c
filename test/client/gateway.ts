import { once } from 'node:events'
import { createServer } from 'node:http'
import { connect, type Socket } from 'node:net'
import { text } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

/** `lose` passes a request on and drops its reply. The other kind answers in the server's place. */
type Fault = 'lose' | { status: number; headers?: Record<string, string>; body?: string }

/** A reverse proxy on loopback in front of a test server, with faults to order. */
export async function startGateway(target: string) {
  const sockets = new Set<Socket>()
  const faults: Fault[] = []
  const requests: string[] = []
  let isDown = false
  let upgrades = 0

  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => '')
    requests.push(body)
    const fault = faults.shift()
    if (typeof fault === 'object') return void response.writeHead(fault.status, fault.headers).end(fault.body)
    const headers = { 'content-type': 'application/json', authorization: request.headers.authorization ?? '' }
    const reply = await fetch(target + request.url, { method: 'POST', headers, body })
    const answer = await reply.text()
    if (fault === 'lose') response.destroy()
    else response.writeHead(reply.status).end(answer)
  })
  server.on('connection', (socket) => {
    if (isDown) return void socket.destroy()
    sockets.add(socket.on('close', () => sockets.delete(socket)))
  })
  server.on('upgrade', ({ url, headers }, socket) => {
    upgrades++
    const upstream = connect(Number(new URL(target).port), '127.0.0.1')
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`)
    upstream.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`)
    for (const [from, to] of [
      [socket, upstream],
      [upstream, socket],
    ])
      from
        .on('error', () => undefined)
        .on('close', () => to.destroy())
        .pipe(to)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  /** Cuts every connection and takes no new one, as a server that was killed. */
  function down() {
    isDown = true
    for (const socket of sockets) socket.destroy()
  }
  onTestFinished(() => (down(), void server.close()))
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    /** How many WebSockets have been opened through it. */
    sockets: () => upgrades,
    fail: (...next: Fault[]) => void faults.push(...next),
    down,
    up: () => void (isDown = false),
  }
}
