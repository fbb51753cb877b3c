import { spawnSync } from 'node:child_process'
import { expect, it, onTestFinished, vi } from 'vitest'
import { isMigrating } from '../../src/server/start.js'
import { connectSql } from '../../src/infra/database/connect.js'
import { LOCK_KEY, withSchemaLock } from '../../src/infra/database/migrate.js'
import { describeWithServices, freshDatabase } from '../support/services.js'

const built = (path: string) => JSON.stringify(new URL(`../../dist/${path}`, import.meta.url).href)

function run(script: string) {
  return spawnSync(process.execPath, ['--input-type=module', '-e', script], {
    encoding: 'utf8',
    timeout: 60_000,
  })
}

const watched = (script: string) =>
  run(`import { Watchdog } from ${built('server/watchdog.js')}; const watchdog = new Watchdog(); ${script}`)

it.each([
  ['hangs', 'await new Promise(() => {})'],
  ['spins', 'for (;;);'],
  ['spins through promises', 'for (;;) await null'],
])('ends a start that %s with exit code 1, and names the step', (_, script) => {
  const { status, stderr } = watched(`watchdog.allow('starting the job queues', 0.2); ${script}`)
  expect(stderr).toBe('Makler cannot start: starting the job queues made no progress for 0.2 seconds.\n')
  expect(status).toBe(1)
})

it('gives each step its own time', () => {
  const ended = watched(`watchdog.allow('one', 1); watchdog.allow('two', Infinity)
    setTimeout(() => watchdog.close(), 1500)`)
  expect(ended).toMatchObject({ status: 0, stderr: '' })
})

it('exits 1 after a failure, whatever handle is still open', () => {
  const { status, stderr } = run(`setInterval(() => {}, 1000); process.env.PORT = 'none'
    process.execArgv = []; process.argv = ['node', 'makler', 'serve']; await import(${built('cli/main.js')})`)
  expect(stderr).toContain('PORT')
  expect(status).toBe(1)
})

describeWithServices('a start that waits for the schema', () => {
  it('counts a migration in any process as progress, and other work as none', async () => {
    const url = await freshDatabase()
    const sql = connectSql(url)
    onTestFinished(() => sql.end({ timeout: 0 }))
    await sql`SELECT pg_advisory_lock(${LOCK_KEY + 1})`
    expect(await isMigrating(url)).toBe(false)
    withSchemaLock(sql, (tx) => tx`SELECT pg_sleep(100)`).catch(() => undefined)
    await vi.waitUntil(() => isMigrating(url), { timeout: 60_000 })
  })
})
