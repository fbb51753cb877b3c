import { Worker } from 'node:worker_threads'

/** No step of a start takes this long on a working machine, apart from migrating. */
export const MAX_STEP_SECONDS = 45

/**
 * Runs in a thread of its own, since no timer fires in a thread that spins. `process.exit` would end only this
 * thread, so the inspector interrupts the main one and calls it there.
 */
const THREAD = `
  const fs = require('node:fs')
  const { parentPort } = require('node:worker_threads')
  let timer
  parentPort.on('message', ({ seconds, message }) => {
    clearTimeout(timer)
    if (seconds !== Infinity) timer = setTimeout(end, seconds * 1000, message)
  })
  function end(message) {
    fs.writeSync(2, message + '\\n')
    // Or Node would add that it waits for a debugger.
    fs.closeSync(2)
    const session = new (require('node:inspector').Session)()
    session.connectToMainThread()
    session.post('Runtime.evaluate', { expression: 'process.exit(1)' })
  }`

/** Ends a process whose start hangs or spins, with exit code 1 and the name of the step. */
export class Watchdog {
  readonly #thread = new Worker(THREAD, { eval: true, execArgv: [], trackUnmanagedFds: false })

  /** Allows `step` this long from now, in place of the step before. */
  allow(step: string, seconds = MAX_STEP_SECONDS): void {
    const message = `Makler cannot start: ${step} made no progress for ${seconds} seconds.`
    this.#thread.postMessage({ seconds, message })
  }

  async close(): Promise<void> {
    await this.#thread.terminate()
  }
}
