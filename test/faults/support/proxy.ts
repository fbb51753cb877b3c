import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import { onTestFinished } from 'vitest'

export interface Link {
  /** The client's port as the server sees it. */
  readonly port: number
  readonly closedByClient: boolean
  /** The last of what the client has sent. */
  readonly sent: string
  /** From now on no byte passes in either direction, and neither end learns when the other closes. */
  drop(): void
}

/** A TCP proxy on loopback in front of the server at `url`. Its own `url` differs only in the port. */
export async function startProxy(url: string) {
  let target = new URL(url)
  const links: Link[] = []
  const sockets: Socket[] = []
  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ host: '127.0.0.1', port: Number(target.port), noDelay: true })
    sockets.push(client, upstream)
    let dropped = false
    let sent = ''
    client.on('data', (bytes) => (sent = sent.slice(-4_000) + bytes.toString('latin1')))
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ]) {
      from.on('data', (bytes) => dropped || to.write(bytes))
      from.on('error', () => undefined).on('close', () => dropped || to.end())
    }
    links.push({
      get port() {
        return upstream.localPort
      },
      get closedByClient() {
        return client.destroyed
      },
      get sent() {
        return sent
      },
      drop: () => void (dropped = true),
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close()
    for (const socket of sockets) socket.destroy()
  })
  return {
    url: Object.assign(new URL(url), { port: (server.address() as AddressInfo).port }).href,
    links: () => links.filter(({ closedByClient }) => !closedByClient),
    /** New connections go to this server. */
    pointAt: (url: string) => void (target = new URL(url)),
  }
}
