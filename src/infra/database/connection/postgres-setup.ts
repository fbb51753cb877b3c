import { createRequire } from 'node:module'
import { pathToFileURL } from 'node:url'
import postgres from 'postgres'

/*
 * `postgres` gives settings only in the start-up message, where PgBouncer refuses most of them, and has no hook for
 * a new connection. Its `open` option replaces its way of connecting, so that way is wrapped here. The modules that
 * this takes are not exported, which is why package.json pins the exact version.
 */

interface OpenSocket {
  ondata: (bytes: Buffer) => void
  onclose: (error: Error | null) => void
  write(bytes: Buffer): void
  destroy(error?: Error): void
}

/** The `postgres` pool destroys the sockets listed here when it ends. */
interface Signal {
  sockets: Set<OpenSocket>
}

type Open = (
  options: postgres.ParsedOptions,
  signal: Signal,
  first: number,
) => Promise<{ socket: OpenSocket }>

interface Protocol {
  Query(text: string): Buffer
  Frames(onFrame: (type: number, bytes: Buffer, start: number, end: number) => void): {
    push(bytes: Buffer): void
  }
  error(bytes: Buffer, start: number, end: number): object
}

const ENTRY = pathToFileURL(createRequire(import.meta.url).resolve('postgres'))
const load = (file: string): Promise<unknown> => import(new URL(file, ENTRY).href)
const { open } = (await load('startup.js')) as { open: Open }
const protocol = (await load('protocol.js')) as Protocol

const [ERROR, READY] = Buffer.from('EZ')

/** The options with which `postgres` runs `setup` on each connection before any query. */
export function withSetupSql(setup: string): object {
  const openAndSetUp: Open = async (options, signal, first) => {
    const opened = await open(options, signal, first)
    const { socket } = opened
    const { ondata, onclose } = socket
    const giveUp = (): void => socket.destroy(failure('CONNECT_TIMEOUT'))
    const timer = options.connect_timeout ? setTimeout(giveUp, options.connect_timeout * 1000) : undefined
    signal.sockets.add(socket)
    try {
      await run(socket, setup)
      return opened
    } catch (error) {
      socket.destroy()
      throw error
    } finally {
      clearTimeout(timer)
      signal.sockets.delete(socket)
      Object.assign(socket, { ondata, onclose })
    }
  }
  return { open: openAndSetUp }
}

function failure(code: string): Error {
  return Object.assign(new Error(`${code} while setting up a connection`), { code })
}

function run(socket: OpenSocket, setup: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const frames = protocol.Frames((type, bytes, start, end) => {
      if (type === ERROR)
        reject(Object.assign(new postgres.PostgresError(), protocol.error(bytes, start, end)))
      if (type === READY) resolve()
    })
    socket.ondata = (bytes) => frames.push(Buffer.from(bytes))
    socket.onclose = (error) => reject(error ?? failure('CONNECTION_CLOSED'))
    socket.write(protocol.Query(setup))
  })
}
