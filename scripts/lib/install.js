import { existsSync, readFileSync } from 'node:fs'
import { inRoot, run } from './run.js'

/** npm's own record of what it put in node_modules. */
const INSTALLED = 'node_modules/.package-lock.json'

/** Whether node_modules has the locked version of every package, with or without the development tools. */
export function isInstalled({ dev }) {
  if (!existsSync(inRoot(INSTALLED))) return false
  const installed = packagesIn(INSTALLED)
  return Object.entries(packagesIn('package-lock.json'))
    .filter(([path, wanted]) => path && !wanted.optional && (dev || !(wanted.dev || wanted.devOptional)))
    .every(([path, wanted]) => installed[path]?.version === wanted.version)
}

export async function install({ dev }) {
  if (isInstalled({ dev })) return
  const command = existsSync(inRoot('node_modules')) ? 'install --no-save' : 'ci'
  // No dependency needs its install script, and ours would start a second build.
  const flags = '--include=dev --ignore-scripts --no-audit --no-fund --no-dry-run --loglevel=error'
  await run('Installing dependencies', `npm ${command} ${flags}`, [], { shell: true })
}

function packagesIn(lockFile) {
  return JSON.parse(readFileSync(inRoot(lockFile), 'utf8')).packages
}
