import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { createServer, type AddressInfo, type Server } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** Clients derive the socket's name from the port. */
const PORT = 5432
const SOCKET_NAME = `.s.PGSQL.${PORT}`
/** The limit of macOS; Linux allows four bytes more. Longer paths are silently truncated. */
const MAX_SOCKET_PATH_BYTES = 103

export type Transport = 'socket' | 'loopback'

/** A listening socket to which only this user can connect. */
export interface Endpoint {
  server: Server
  url: string
  password: string | null
  close(): void
}

export function openEndpoint(transport: Transport, runFolder: string): Promise<Endpoint> {
  return transport === 'socket' ? onSocket(runFolder) : onLoopback()
}

/**
 * Prefers the data folder, which unlike the temporary folder is never cleaned. Its path or file system may not allow
 * a socket, though.
 */
async function onSocket(runFolder: string): Promise<Endpoint> {
  const inData = join(runFolder, 'socket')
  mkdirSync(inData, { mode: 0o700 })
  const inTemporary = (root: string) => () => listenIn(mkdtempSync(join(root, 'makler-socket-')))
  return listenIn(inData).catch(inTemporary(tmpdir())).catch(inTemporary('/tmp'))
}

async function listenIn(folder: string): Promise<Endpoint> {
  const server = createServer()
  const close = (): void => {
    server.close()
    rmSync(folder, { recursive: true, force: true })
  }
  try {
    const path = join(folder, SOCKET_NAME)
    // Clients read a comma or a colon in a host as the start of another host or of a port.
    if (Buffer.byteLength(path) > MAX_SOCKET_PATH_BYTES || /[,:]/.test(path)) {
      throw new Error(`${path} cannot be the path of a socket`)
    }
    await once(server.listen(path), 'listening')
  } catch (error) {
    close()
    throw error
  }
  const url = `postgres://postgres@localhost:${PORT}/postgres?host=${encodeURIComponent(folder)}&sslmode=disable`
  return { server, url, password: null, close }
}

/** Any local user can reach a port, so it is guarded by a password made for this run. */
async function onLoopback(): Promise<Endpoint> {
  const server = createServer({ noDelay: true })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = server.address() as AddressInfo
  const password = randomBytes(24).toString('hex')
  const url = `postgres://postgres:${password}@127.0.0.1:${port}/postgres?sslmode=disable`
  return { server, url, password, close: () => void server.close() }
}
