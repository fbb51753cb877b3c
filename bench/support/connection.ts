import { connect } from 'node:net'

/**
 * One kept-alive connection to `/graphql`, with one request at a time. It reads no more of HTTP than our servers
 * write: Node's own client would take a third of the two cores that are being measured.
 */
export function graphqlConnection(url: string) {
  const { hostname, port } = new URL(url)
  const socket = connect({ host: hostname, port: Number(port), noDelay: true })
  let received = Buffer.alloc(0)
  let waiting: { resolve(body: string): void; reject(error: Error): void } | undefined

  socket.on('error', (error) => waiting?.reject(error))
  socket.on('close', () => waiting?.reject(new Error('The connection closed.')))
  socket.on('data', (chunk) => {
    received = received.length === 0 ? chunk : Buffer.concat([received, chunk])
    const start = received.indexOf('\r\n\r\n') + 4
    const length = /content-length: (\d+)/i.exec(received.toString('latin1', 0, start))?.[1]
    if (length === undefined || received.length < start + Number(length)) return
    waiting?.resolve(received.toString('utf8', start))
    received = Buffer.alloc(0)
  })

  return {
    /** Gives the operation's one field, and throws if there is any error. */
    async send(query: string, variables = {}, token?: string, address?: string) {
      const body = JSON.stringify({ query, variables })
      const head = [
        'POST /graphql HTTP/1.1',
        `host: ${hostname}`,
        'content-type: application/json',
        `content-length: ${Buffer.byteLength(body)}`,
        ...(token ? [`authorization: Bearer ${token}`] : []),
        ...(address ? [`x-forwarded-for: ${address}`] : []),
      ]
      const reply = new Promise<string>((resolve, reject) => (waiting = { resolve, reject }))
      socket.write(`${head.join('\r\n')}\r\n\r\n${body}`)
      const { data, errors } = JSON.parse(await reply)
      if (errors) throw new Error(JSON.stringify(errors))
      return data[Object.keys(data)[0]]
    },
    close: () => void socket.destroy(),
  }
}

export type Connection = ReturnType<typeof graphqlConnection>
