// Compares the names and types of `makler/engine` with its baseline. With `--release`, they then take its place.
import { readFileSync, writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { surfaceBreaks, surfaceOf } from './compatibility/surface.js'
import { declarationsOf, publishedEntries } from './lib/declarations.js'

const BASELINE = 'src/rules/library/released.txt'

const { release } = parseArgs({ options: { release: { type: 'boolean' } } }).values
const entry = publishedEntries()['./engine']
const current = surfaceOf(entry, declarationsOf([entry]))
const breaks = surfaceBreaks(readFileSync(BASELINE, 'utf8').match(/.+/g) ?? [], current)

if (breaks.length > 0) {
  console.error(`These changes would break programs that import makler/engine:\n  ${breaks.join('\n  ')}`)
  console.error('Keep the old form beside the new one: see docs/compatibility.md.')
  process.exitCode = 1
} else if (release) {
  writeFileSync(BASELINE, `${current.join('\n')}\n`)
  console.log(`makler/engine is now the baseline. Commit ${BASELINE}.`)
} else {
  console.log('makler/engine keeps all that was released.')
}
