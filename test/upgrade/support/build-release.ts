// Builds the last release from git's history, with its own lock file and its own build script. It does so once.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { run } from '../../../scripts/lib/run.js'
import { NEW, OLD, RELEASED } from './release.js'

const { version, commit } = RELEASED
const BUILT = join(OLD, '.built')

function fail(message: string): never {
  console.error(message)
  process.exit(1)
}

if (!existsSync(BUILT)) {
  const npm = process.env.npm_execpath ?? fail('Run this as "npm run test:upgrade".')
  const { status, error } = spawnSync('git', ['cat-file', '-e', `${commit}^{commit}`], { cwd: NEW })
  if (error) fail(`The upgrade test needs git, to build release ${version}: ${error.message}`)
  if (status !== 0) {
    fail(
      `Release ${version} is commit ${commit}, which this checkout lacks.\n` +
        'In a shallow clone, run "git fetch --unshallow". A copy without history cannot run the upgrade test.',
    )
  }

  rmSync(OLD, { recursive: true, force: true })
  mkdirSync(OLD, { recursive: true })
  // An index of its own leaves that of the checkout alone.
  const env = { ...process.env, GIT_INDEX_FILE: join(OLD, '.index') }
  run(`Reading release ${version}`, 'git', ['read-tree', commit], { env })
  run(`Writing it to ${OLD}`, 'git', ['checkout-index', '--all', `--prefix=${OLD}/`], { env })
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error']
  run('Installing its dependencies', process.execPath, [npm, 'ci', '--prefix', OLD, ...flags], { cwd: OLD })
  run('Building it', process.execPath, ['scripts/ensure.js', 'dist'], { cwd: OLD })
  writeFileSync(BUILT, '')
}
