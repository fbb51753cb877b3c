import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { buffer, text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { beforeAll, expect, it, onTestFinished } from 'vitest'
import { startServer } from '../../src/server/server.js'
import { readSettings } from '../../src/server/settings.js'
import { MAKLER } from '../support/cli.js'
import { freshEmbedded, freshEmbeddedFolder, dataFolder } from '../support/embedded.js'
import { describeWithServices, freshDatabase } from '../support/services.js'
import { connect, contentsOf, restore } from './support.js'

const BASELINE = fileURLToPath(new URL('baseline/1.0.0/makler.backup', import.meta.url))
const patiently = { timeout: 60_000 }

/** Starts the built command. A `wrapper` is a program, with its arguments, that starts it in turn. */
function makler(env: Record<string, string>, args: string[], wrapper: string[] = []) {
  const [program, ...rest] = [...wrapper, process.execPath, ...MAKLER, ...args]
  const child = spawn(program, rest, { env })
  onTestFinished(() => void child.kill('SIGKILL'))
  const ended = Promise.all([once(child, 'close'), buffer(child.stdout), text(child.stderr)])
  return Object.assign(
    ended.then(([[code, signal], stdout, stderr]) => ({ code, signal, stdout, stderr })),
    { child },
  )
}

const failure = (message: RegExp) => ({ code: 1, stderr: expect.stringMatching(message) })

describeWithServices('the commands', () => {
  let source: { DATABASE_URL: string }, original
  beforeAll(async () => {
    source = { DATABASE_URL: await freshDatabase() }
    const sql = connect({ url: source.DATABASE_URL })
    await restore(readFileSync(BASELINE), sql)
    original = await contentsOf(sql)
  })

  it('move an installation into a data folder through a file, and back through a pipe', async () => {
    const folder = dataFolder()
    const file = join(folder, 'makler.backup')
    const embedded = { MAKLER_DATA: await freshEmbeddedFolder(join(folder, 'data')) }
    expect(await makler(source, ['backup', file])).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/^Saving 0%, 0 of \d+ rows\n(.*\n)*Saving 100%, (\d+) of \2 rows\n+$/),
    })
    if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600)
    expect(await makler(embedded, ['restore', file])).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('100%'),
    })

    const url = await freshDatabase()
    const restoring = makler({ DATABASE_URL: url }, ['restore', '-'])
    restoring.child.stdin.end((await makler(embedded, ['backup', '-'])).stdout)
    expect((await restoring).stdout.toString()).toMatch(/^Restored the backup of 20\d\d-.* rows\.\n$/)
    expect(await contentsOf(connect({ url }))).toEqual(original)
    expect(readdirSync(folder).sort()).toEqual(['data', 'makler.backup'])
  })

  it('replace a file only when told to, and only with a whole backup', async () => {
    const folder = dataFolder()
    const file = join(folder, 'makler.backup')
    writeFileSync(file, 'older')
    expect(await makler(source, ['backup', file])).toMatchObject(failure(/^FILE_EXISTS: .*--force/))
    expect(await makler(source, ['backup', folder, '--force'])).toMatchObject(failure(/not a plain file/))
    // A limit on the size of files stands in for a full disk.
    if (process.platform === 'linux') {
      const cut = await makler(source, ['backup', file, '--force'], ['prlimit', '--fsize=4096'])
      expect(cut).toMatchObject(failure(/^CANNOT_WRITE: .*EFBIG/m))
    }
    expect(readFileSync(file, 'utf8')).toBe('older')
    expect(readdirSync(folder)).toEqual(['makler.backup'])

    expect(await makler(source, ['backup', file, '--force'])).toMatchObject({ code: 0 })
    expect(statSync(file).size).toBeGreaterThan(10_000)
  })

  // Windows has no signal that one process can send and another catch.
  it.skipIf(process.platform === 'win32')('leave no file when a backup is interrupted', async () => {
    const folder = dataFolder()
    await connect({ url: source.DATABASE_URL }).begin(async (tx) => {
      await tx`LOCK users`
      const backup = makler(source, ['backup', join(folder, 'makler.backup')])
      const waiting = () => tx`SELECT FROM pg_locks WHERE NOT granted`
      await expect.poll(waiting, patiently).toHaveLength(1)
      expect(readdirSync(folder)).toEqual([expect.stringMatching(/\.partial$/)])
      backup.child.kill('SIGINT')
      expect(await backup).toMatchObject({ signal: 'SIGINT' })
    })
    expect(readdirSync(folder)).toEqual([])
  })

  it('leave nothing when a restore is killed halfway', async () => {
    const url = await freshDatabase()
    const sql = connect({ url })
    const untouched = await contentsOf(sql)
    const file = readFileSync(BASELINE)
    const restoring = makler({ DATABASE_URL: url }, ['restore', '-'])
    restoring.child.stdin.write(file.subarray(0, -2_000))
    const loading = () => sql`SELECT FROM pg_stat_activity WHERE query LIKE 'INSERT INTO "%'`
    await expect.poll(loading, patiently).toHaveLength(1)
    restoring.child.kill('SIGKILL')
    await restoring
    expect(await contentsOf(sql)).toEqual(untouched)
    await restore(file, sql)
    expect(await contentsOf(sql)).toEqual(original)
  })

  it('refuse to restore under a running server, and restore once it has stopped', async () => {
    const target = { DATABASE_URL: await freshDatabase() }
    const server = await startServer(readSettings({ ...target, PORT: '0' }), 'all')
    expect(await makler(target, ['restore', BASELINE]).finally(server.close)).toMatchObject(
      failure(/^SERVER_RUNNING: /m),
    )
    expect(await makler(target, ['restore', BASELINE])).toMatchObject({ code: 0 })
    expect(await contentsOf(connect({ url: target.DATABASE_URL }))).toEqual(original)

    const { folder } = await freshEmbedded()
    expect(await makler({ MAKLER_DATA: folder }, ['restore', BASELINE])).toMatchObject(
      failure(/^SERVER_RUNNING: /m),
    )
  })

  it('make no data folder when there is nothing to save or to restore', async () => {
    const embedded = { MAKLER_DATA: join(dataFolder(), 'data') }
    expect(await makler(embedded, ['backup', '-'])).toMatchObject(failure(/There is no data in/))
    expect(await makler(embedded, ['restore', 'missing'])).toMatchObject(failure(/^CANNOT_READ: .*ENOENT/))
    expect(existsSync(embedded.MAKLER_DATA)).toBe(false)
  })

  it('rebuild, and fail if a game is broken', async () => {
    const target = { DATABASE_URL: await freshDatabase() }
    const sql = connect({ url: target.DATABASE_URL })
    await restore(readFileSync(BASELINE), sql)
    const [{ id }] = await sql`UPDATE games SET title = 'lost' WHERE status = 'OPEN' RETURNING id`
    await sql`DELETE FROM ratings`
    const { stdout, ...outcome } = await makler(target, ['rebuild'])
    expect(outcome).toMatchObject(
      failure(new RegExp(`100%[^]*Game ${id} is left as it was: Missing title lost`)),
    )
    expect(stdout.toString()).toContain(`${original.games.length - 1} of ${original.games.length} games`)
    expect((await contentsOf(sql)).ratings).toEqual(original.ratings)
  })
})
