// Writes into dist/ the type declarations of the package's entries.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { declarationsOf, publishedEntries } from './lib/declarations.js'

for (const [path, text] of declarationsOf(Object.values(publishedEntries()))) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, text)
}
