import { spawnSync } from 'node:child_process'
import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'

/** Runs `prepare` as an install does, in a copy that has no compiler. */
function prepare(env: NodeJS.ProcessEnv) {
  const cwd = mkdtempSync(join(tmpdir(), 'makler-prepare-'))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  for (const path of ['package.json', 'scripts']) cpSync(path, join(cwd, path), { recursive: true })
  return spawnSync(process.execPath, ['scripts/ensure.js', 'package'], {
    cwd,
    env: { npm_command: 'install', ...env },
    encoding: 'utf8',
  })
}

describe('an install that brings no compiler', () => {
  it('builds nothing in a checkout', () => {
    expect(prepare({})).toMatchObject({ status: 0, stderr: '' })
  })

  it('is refused if it is global, since it would leave no command to run', () => {
    const refusal = { status: 1, stderr: expect.stringContaining('npm pack') }
    expect(prepare({ npm_config_global: 'true' })).toMatchObject(refusal)
  })
})
