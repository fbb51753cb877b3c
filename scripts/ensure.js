// Brings what is named up to date, and does nothing when it already is: `node scripts/ensure.js tools dist`.
import { install, isInstalled } from './lib/install.js'
import { build, buildWeb, generate, generateWebTypes } from './lib/steps.js'

const targets = {
  tools: () => install({ dev: true }),
  client: generate,
  types: generateWebTypes,
  web: buildWeb,
  dist: build,
  /** For npm's `prepare`: packing must build, but an install that leaves out the compiler must not. */
  package: () => {
    const installing = ['install', 'ci'].includes(process.env.npm_command)
    if (!installing || isInstalled({ dev: true })) build()
  },
}

for (const name of process.argv.slice(2)) {
  if (!Object.hasOwn(targets, name)) throw new Error(`Unknown target ${name}`)
  targets[name]()
}
