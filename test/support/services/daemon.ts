import { spawn, spawnSync } from 'node:child_process'
import { randomInt } from 'node:crypto'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'

interface Daemon {
  program: string
  args(port: string): string[]
  /** The working folder is deleted when the daemon stops. */
  options: { cwd: string; uid?: number; gid?: number }
  ready: RegExp
  stopSignal: NodeJS.Signals
}

const MAX_LAUNCHES = 20

/** Runs a server on a free loopback port, and waits until its log says that it is ready. */
export async function startDaemon(daemon: Daemon) {
  const remove = () => rmSync(daemon.options.cwd, { recursive: true, force: true })
  let run = await launch(daemon, anyPort).catch((error) => {
    remove()
    throw error
  })
  const { port } = run
  return {
    port,
    stop: () => run.end().then(remove),
    crash: () => (run.signalAll('SIGKILL'), run.closed),
    /** After a crash, on the same port and data. */
    restart: async () => void (run = await launch(daemon, () => port)),
    /** It then accepts connections and answers nothing, until it is thawed. */
    freeze: () => run.signalAll('SIGSTOP'),
    thaw: () => run.signalAll('SIGCONT'),
  }
}

async function launch(daemon: Daemon, choosePort: () => number, launches = 1) {
  const port = choosePort()
  const env = { ...process.env, LC_ALL: 'C' }
  const child = spawn(daemon.program, daemon.args(String(port)), { ...daemon.options, env })
  let frozen = false

  /** PostgreSQL's children each lead a group of their own. The parent is held still while they are listed. */
  function signalAll(signal: NodeJS.Signals) {
    if (!child.kill('SIGSTOP')) return
    const { stdout, error } = spawnSync('pgrep', ['-P', String(child.pid)], { encoding: 'utf8' })
    for (const pid of stdout?.match(/\d+/g) ?? []) process.kill(Number(pid), signal)
    child.kill(signal)
    frozen = signal === 'SIGSTOP'
    if (error) throw error
  }
  function kill() {
    if (frozen) signalAll('SIGCONT')
    child.kill(daemon.stopSignal)
  }
  process.once('exit', kill)
  const closed = once(child, 'close').finally(() => process.off('exit', kill))

  let log = ''
  const ready = new Promise<true>((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => daemon.ready.test((log = log.slice(-4000) + chunk)) && resolve(true))
    }
  })
  if (await Promise.race([ready, closed.then(() => false)])) {
    return { port, closed, signalAll, end: () => (kill(), closed) }
  }
  // Another process has the port, or a killed child has yet to let go of its memory.
  if (launches < MAX_LAUNCHES && /(already|still) in use/i.test(log)) {
    await sleep(250)
    return launch(daemon, choosePort, launches + 1)
  }
  throw new Error(`${daemon.program} did not start:\n${log}`)
}

/** Below those that the system hands out, so that no other test is given it while its server is crashed. */
function anyPort() {
  return randomInt(20_000, 30_000)
}
