import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

const ROOT = fileURLToPath(new URL('../..', import.meta.url))

export const inRoot = (path) => join(ROOT, path)

/** Runs one step and ends this process if it fails. Stdout is left to the command that was asked for. */
export function run(title, program, args, options = {}) {
  console.error(`${title}…`)
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options })
  if (status === 0) return
  console.error(`${title} failed${error ? `: ${error.message}` : '.'}`)
  process.exit(status ?? 1)
}
