import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { createServer, type AddressInfo } from 'node:net'

interface Daemon {
  program: string
  args(port: string): string[]
  /** The working folder is deleted when the daemon stops. */
  options: { cwd: string; uid?: number; gid?: number }
  ready: RegExp
  stopSignal: NodeJS.Signals
}

/** Runs a server on a free loopback port, and waits until its log says that it is ready. */
export async function startDaemon(daemon: Daemon): Promise<{ port: number; stop(): Promise<void> }> {
  const port = await freePort()
  const env = { ...process.env, LC_ALL: 'C' }
  const child = spawn(daemon.program, daemon.args(String(port)), { ...daemon.options, env })
  const kill = () => child.kill(daemon.stopSignal)
  process.once('exit', kill)
  const closed = once(child, 'close').finally(() => process.off('exit', kill))
  const stop = async () => {
    kill()
    await closed
    rmSync(daemon.options.cwd, { recursive: true, force: true })
  }

  let log = ''
  const ready = new Promise<true>((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => daemon.ready.test((log = log.slice(-4000) + chunk)) && resolve(true))
    }
  })
  if (await Promise.race([ready, closed.then(() => false)])) return { port, stop }
  // Another process took the port between the probe and the start.
  if (/already in use/i.test(log)) return startDaemon(daemon)
  await stop()
  throw new Error(`${daemon.program} did not start:\n${log}`)
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = probe.address() as AddressInfo
  await once(probe.close(), 'close')
  return port
}
