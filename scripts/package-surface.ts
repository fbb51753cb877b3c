// Compares the names and types of the package's entries with their baselines. With `--release`, they then take their place.
import { readFileSync, writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { surfaceBreaks, surfaceOf } from './compatibility/surface.js'
import { declarationsOf, publishedEntries } from './lib/declarations.js'

const BASELINES = { engine: 'src/rules/library/released.txt', client: 'src/client/released.txt' }

const { release } = parseArgs({ options: { release: { type: 'boolean' } } }).values
for (const [name, baseline] of Object.entries(BASELINES)) {
  const entry = publishedEntries()[`./${name}`]
  const current = surfaceOf(entry, declarationsOf([entry]))
  const breaks = surfaceBreaks(readFileSync(baseline, 'utf8').match(/.+/g) ?? [], current)

  if (breaks.length > 0) {
    console.error(`These changes would break programs that import makler/${name}:\n  ${breaks.join('\n  ')}`)
    console.error('Keep the old form beside the new one: see docs/compatibility.md.')
    process.exitCode = 1
  } else if (release) {
    writeFileSync(baseline, `${current.join('\n')}\n`)
    console.log(`makler/${name} is now the baseline. Commit ${baseline}.`)
  } else {
    console.log(`makler/${name} keeps all that was released.`)
  }
}
