import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const ROOT = fileURLToPath(new URL('../..', import.meta.url))

export const inRoot = (path) => join(ROOT, path)

/** Runs one step and ends this process if it fails. Stdout is left to the command that was asked for. */
export async function run(title, program, args, options = {}) {
  console.error(`${title}…`)
  const child = spawn(program, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options })
  // A step that runs beside a failed one ends with it.
  process.once('exit', () => child.kill())
  const [status, error] = await once(child, 'exit').then(
    ([code]) => [code],
    (cause) => [null, cause],
  )
  if (status === 0) return
  console.error(`${title} failed${error ? `: ${error.message}` : '.'}`)
  process.exit(status ?? 1)
}
