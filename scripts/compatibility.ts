// Compares the schemas in openapi/ with the last release's. With `--release`, they then take its place.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { gunzipSync, gzipSync } from 'node:zlib'
import { parse } from 'yaml'
import { graphqlBreaks } from './compatibility/graphql.js'
import { openApiBreaks } from './compatibility/openapi.js'

const BASELINE = 'openapi/released'
const SCHEMAS: Record<string, (released: string, current: string) => string[]> = {
  'schema.graphql': graphqlBreaks,
  'openapi.yaml': (released, current) => openApiBreaks(parse(released), parse(current)),
}

/** Corrected wrong results, as the check words them. List each in docs/compatibility.md, and empty this at a release. */
const EXCEPTIONS: string[] = []

const { release } = parseArgs({ options: { release: { type: 'boolean' } } }).values
const released = (name: string): string => gunzipSync(readFileSync(`${BASELINE}/${name}.gz`)).toString()
const current = (name: string): string => readFileSync(`openapi/${name}`, 'utf8')

const isFirstRelease = release && !existsSync(BASELINE)
const breaks = Object.entries(isFirstRelease ? {} : SCHEMAS).flatMap(([name, compare]) =>
  compare(released(name), current(name))
    .filter((change) => !EXCEPTIONS.includes(change))
    .map((change) => `  ${name}: ${change}`),
)

if (breaks.length > 0) {
  console.error(`These changes would break clients of the last release:\n${breaks.join('\n')}`)
  console.error('Keep the old form beside the new one: see docs/compatibility.md.')
  process.exitCode = 1
} else if (release) {
  mkdirSync(BASELINE, { recursive: true })
  for (const name of Object.keys(SCHEMAS)) writeFileSync(`${BASELINE}/${name}.gz`, gzipSync(current(name)))
  console.log(`The schemas are now the baseline. Commit ${BASELINE}.`)
} else {
  console.log('Both schemas keep all that was released.')
}
