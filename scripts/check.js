// Runs every check, as many at once as there are cores, and prints each one's output whole.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { availableParallelism } from 'node:os'

/** The longest come first, so that no core is left waiting at the end. */
const waiting = ['lint', 'typecheck', 'format:check', 'lint:imports', 'lint:openapi', 'schema:check']

async function check(name) {
  const started = Date.now()
  const child = spawn(process.execPath, [process.env.npm_execpath, 'run', '--silent', name], {
    stdio: ['ignore', 'pipe', 'pipe'],
    // Type checking makes much short-lived garbage, and a larger young generation collects it less often.
    env: { ...process.env, NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --max-semi-space-size=128` },
  })
  const output = []
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => output.push(chunk))
  const [status] = await once(child, 'close')
  const seconds = Math.round((Date.now() - started) / 1000)
  console.log(`${name} ${status === 0 ? 'passed' : 'FAILED'} in ${seconds} s\n${Buffer.concat(output)}`)
  if (status !== 0) process.exitCode = 1
}

async function work() {
  while (waiting.length > 0) await check(waiting.shift())
}

await Promise.all(Array.from({ length: availableParallelism() }, work))
