// Measures Makler against its targets: `npm run bench`, or `npm run bench -- engine webhooks` for some parts.
import { execSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { availableParallelism, cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { byPost } from './parts/by-post.js'
import { engine } from './parts/engine.js'
import { fairness } from './parts/fairness.js'
import { longGame } from './parts/long-game.js'
import { memory } from './parts/memory.js'
import { oneAccount } from './parts/one-account.js'
import { requests } from './parts/requests.js'
import { scale } from './parts/scale.js'
import { subscriptions } from './parts/subscriptions.js'
import { throughput } from './parts/throughput.js'
import { webhooks } from './parts/webhooks.js'
import { inRoot, openLab } from './support/lab.js'

const PARTS = {
  throughput,
  'by-post': byPost,
  'long-game': longGame,
  engine,
  scale,
  webhooks,
  subscriptions,
  memory,
  requests,
  fairness,
  'one-account': oneAccount,
}

const { positionals, values: options } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string' }, moves: { type: 'string' }, only: { type: 'string' } },
})
const wanted = positionals.length > 0 ? positionals : Object.keys(PARTS)
if (!wanted.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`The parts are: ${Object.keys(PARTS).join(', ')}.`)
  process.exit(2)
}
if (
  wanted.some((name) => ['throughput', 'engine'].includes(name)) &&
  !existsSync(inRoot('bench/peer/node_modules'))
) {
  execSync('npm ci --ignore-scripts --no-audit --no-fund', {
    cwd: inRoot('bench/peer'),
    stdio: ['ignore', 2, 2],
  })
}
// Exit handlers end the servers, and a signal alone would not run them.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1))

console.log(`${availableParallelism()} cores of ${cpus()[0].model}, Node ${process.versions.node}\n`)
console.log('| What | Measured | Target |\n|---|---|---|')
for (const name of wanted) {
  const lab = await openLab()
  try {
    for await (const { what, measured, target } of await PARTS[name](lab, options)) {
      console.log(
        `| ${what} | ${measured} | ${target ? `${target.text}${target.met ? '' : ', MISSED'}` : ''} |`,
      )
      if (target?.met === false) process.exitCode = 1
    }
  } finally {
    await lab.close()
  }
}
