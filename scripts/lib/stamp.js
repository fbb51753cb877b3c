import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { inRoot } from './run.js'

/** Records in an output folder what it was made from. Contents count, since git resets file times. */
export function stamp(output, inputs) {
  const hash = createHash('sha256')
  const files = inputs.flatMap(filesIn).filter((file) => !file.startsWith(`${output}/`))
  for (const file of files) hash.update(`${file}\0`).update(readFileSync(inRoot(file)))
  const digest = hash.digest('hex')
  const path = inRoot(join(output, '.stamp'))
  return {
    fresh: existsSync(path) && readFileSync(path, 'utf8') === digest,
    save: () => writeFileSync(path, digest),
  }
}

function filesIn(path) {
  const stats = statSync(inRoot(path), { throwIfNoEntry: false })
  if (!stats?.isDirectory()) return stats ? [path] : []
  return readdirSync(inRoot(path))
    .sort()
    .flatMap((name) => filesIn(`${path}/${name}`))
}
