import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { onTestFinished } from 'vitest'

const MAIN = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url))
/** V8 then optimises only the hottest of PGlite's WebAssembly. The rest takes a third of a start's CPU time. */
export const QUICK_START =
  process.env.MAKLER_FAULTS === 'long'
    ? []
    : ['--wasm-tiering-budget=200000000', '--wasm-lazy-validation', '--min-semi-space-size=16']
/** A command that ends in seconds gains little from optimised code. A server under load needs it. */
export const MAKLER = [...QUICK_START, '--no-turbo-inlining', '--single-threaded-gc', MAIN]

/** Runs the built `makler serve` for one test, with these settings and none from the machine. */
export function serve(settings: Record<string, string>, ...flags: string[]) {
  return serveFrom(MAIN, settings, ...flags)
}

/** The same for any build's `dist/cli/main.js`. */
export function serveFrom(main: string, settings: Record<string, string>, ...flags: string[]) {
  const env = { PORT: '0', ...settings }
  const child = spawn(process.execPath, [...QUICK_START, main, 'serve', ...flags], { env })
  onTestFinished(() => void child.kill('SIGKILL'))
  let output = ''
  const ended = once(child, 'close').then(([code]) => ({ code, output }))
  const running = new Promise<string>((resolve) => {
    const listen = (chunk: Buffer) => {
      output += chunk
      const greeting = /is running(?: at (\S+)|\.)\n/.exec(output)
      if (greeting) resolve(greeting[1])
    }
    child.stdout.on('data', listen)
    child.stderr.on('data', listen)
  })
  return {
    ended,
    /** The entries of its log so far. */
    logged: () => [...output.matchAll(/^\{.*\}$/gm)].map(([line]) => JSON.parse(line)),
    /** Waits for the greeting, and gives the address in it. */
    ready: () => Promise.race([running, ended.then(() => Promise.reject(new Error(output)))]),
    stop: (signal: NodeJS.Signals) => (child.kill(signal), ended),
  }
}

/** Runs any built command to its end, with these settings and none from the machine. */
export async function runMakler(args: string[], env: Record<string, string> = {}, cwd?: string) {
  const child = spawn(process.execPath, [...MAKLER, ...args], { env, cwd })
  onTestFinished(() => void child.kill('SIGKILL'))
  const ended = [once(child, 'close'), text(child.stdout), text(child.stderr)] as const
  const [[code], stdout, stderr] = await Promise.all(ended)
  return { code, stdout, stderr }
}
