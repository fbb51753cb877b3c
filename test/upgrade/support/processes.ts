import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect } from 'vitest'
import { serveFrom } from '../../support/cli.js'

/** Starts `makler serve` of the checkout in this folder, and waits until it runs. */
export async function start(folder: string, settings: Record<string, string>, role = 'all') {
  const server = serveFrom(join(folder, 'dist/cli/main.js'), settings, '--role', role)
  const url = await server.ready()
  return {
    url,
    logged: server.logged,
    async stop() {
      const { code, output } = await server.stop('SIGTERM')
      expect(code, output).toBe(0)
    },
  }
}

/** Runs Node in this folder, and gives what it printed. Any exit code but 0 throws. */
export async function node(folder: string, args: string[], env: Record<string, string> = {}) {
  return (await promisify(execFile)(process.execPath, args, { cwd: folder, env, timeout: 240_000 })).stdout
}
