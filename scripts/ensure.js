// Brings what is named up to date, and does nothing when it already is: `node scripts/ensure.js tools dist`.
import { install } from './lib/install.js'
import { prepare } from './lib/prepare.js'
import { build, buildWeb, generate, generateWebTypes } from './lib/steps.js'

const targets = {
  tools: () => install({ dev: true }),
  client: generate,
  types: generateWebTypes,
  web: buildWeb,
  dist: build,
  package: prepare,
}

for (const name of process.argv.slice(2)) {
  if (!Object.hasOwn(targets, name)) throw new Error(`Unknown target ${name}`)
  await targets[name]()
}
