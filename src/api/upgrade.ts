import type { IncomingMessage, Server } from 'node:http'
import type { Duplex } from 'node:stream'

/**
 * Node hands over every request with an Upgrade header, and Java's HTTP client offers `h2c` on ordinary ones.
 * Those are put back without the header, to be served as usual.
 */
export function onWebSocket(
  server: Server,
  accept: (request: IncomingMessage, stream: Duplex, head: Buffer) => void,
): void {
  server.on('upgrade', (request: IncomingMessage, stream: Duplex, head: Buffer) => {
    const { method = '', url = '', httpVersion, headers, headersDistinct } = request
    if (headers.upgrade?.toLowerCase() === 'websocket') return accept(request, stream, head)
    const lines = Object.entries(headersDistinct).flatMap(([name, values = []]) =>
      name === 'upgrade' ? [] : values.map((value) => `${name}: ${value}\r\n`),
    )
    const opening = `${method} ${url} HTTP/${httpVersion}\r\n${lines.join('')}\r\n`
    stream.unshift(Buffer.concat([Buffer.from(opening, 'latin1'), head]))
    server.emit('connection', stream)
  })
}
