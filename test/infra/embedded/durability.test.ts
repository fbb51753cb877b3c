import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { expect, it, onTestFinished, vi } from 'vitest'
import { connectSql } from '../../../src/infra/database/connect.js'
import { findEmbedded, FolderInUseError, startEmbedded } from '../../../src/infra/embedded/index.js'
import { migrate } from '../../../src/infra/database/migrate.js'
import { QUICK_START } from '../../support/cli.js'
import { freshEmbedded, freshEmbeddedFolder } from '../../support/embedded.js'

const PROGRAM = join(import.meta.dirname, 'fixtures/embedded-process.ts')

function spawnEmbedded(folder: string) {
  const child = spawn(process.execPath, [...QUICK_START, '--import', 'tsx', PROGRAM, folder])
  onTestFinished(() => void child.kill('SIGKILL'))
  let stderr = ''
  child.stderr.on('data', (chunk) => (stderr += chunk))
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]()
  const ended = once(child, 'close').then(([code]) => ({ code, stderr }))
  return { child, ended, nextLine: async () => (await lines.next()).value ?? expect.fail(stderr) }
}

function connect(url: string) {
  const sql = connectSql(url, { max: 1 })
  onTestFinished(() => sql.end({ timeout: 0 }))
  return sql
}

async function reopen(folder: string) {
  const embedded = await startEmbedded(folder)
  onTestFinished(embedded.close)
  return connect(embedded.url)
}

it('keeps every acknowledged commit through kill -9, and frees the folder at once', async () => {
  const folder = await freshEmbeddedFolder()
  const server = spawnEmbedded(folder)
  const url = await server.nextLine()
  expect(await findEmbedded(folder)).toBe(url)
  await expect(startEmbedded(folder)).rejects.toThrow(FolderInUseError)

  const sql = connect(url)
  await migrate(sql, [])
  await sql`CREATE TABLE moves (seq int PRIMARY KEY)`
  for (let seq = 1; seq <= 200; seq++) {
    await sql`INSERT INTO moves VALUES (${seq})`
    if (seq === 100) await sql`CHECKPOINT`
  }
  await sql`BEGIN`
  await sql`INSERT INTO moves VALUES (201)`
  server.child.kill('SIGKILL')
  await server.ended

  expect(await findEmbedded(folder)).toBeNull()
  const recovered = await reopen(folder)
  expect(await recovered`SELECT count(*)::int, max(seq) FROM moves`).toEqual([{ count: 200, max: 200 }])
})

it('refuses a second process, naming the folder, and goes on serving', async () => {
  const { folder, url } = await freshEmbedded()
  const { code, stderr } = await spawnEmbedded(folder).ended
  expect(code).toBe(1)
  expect(stderr).toContain(`Another Makler process is using the data folder ${folder}`)
  expect(await findEmbedded(folder)).toBe(url)
  expect(await connect(url)`SELECT 1 AS one`).toEqual([{ one: 1 }])
})

it('syncs the log before it acknowledges a commit, and the table at a checkpoint', async () => {
  const { folder, url } = await freshEmbedded()
  const sql = connect(url)
  await sql`CREATE TABLE moves (seq int)`
  const fsync = fs.fsyncSync
  const synced: number[] = []
  const spy = vi.spyOn(fs, 'fsyncSync').mockImplementation((fd) => {
    synced.push(fs.fstatSync(fd).ino)
    fsync(fd)
  })
  onTestFinished(() => spy.mockRestore())
  const inode = (path: string) => fs.statSync(join(folder, 'pgdata', path)).ino

  for (let seq = 1; seq <= 5; seq++) {
    synced.length = 0
    const [{ log }] = await sql`
      INSERT INTO moves VALUES (${seq}) RETURNING pg_walfile_name(pg_current_wal_insert_lsn()) AS log`
    expect(synced).toContain(inode(`pg_wal/${log}`))
  }
  await sql`CHECKPOINT`
  const [{ table }] = await sql`SELECT pg_relation_filepath('moves') AS table`
  expect(synced).toEqual(expect.arrayContaining([inode(table), inode('pg_xact')]))
})

it.skipIf(process.platform === 'win32')(
  'ends the process rather than acknowledge a failed sync',
  async () => {
    const folder = await freshEmbeddedFolder()
    const server = spawnEmbedded(folder)
    const sql = connect(await server.nextLine())
    await migrate(sql, [])
    await sql`CREATE TABLE moves AS SELECT 1 AS seq`
    server.child.kill('SIGUSR2')
    await server.nextLine()

    await expect(sql`INSERT INTO moves VALUES (2)`).rejects.toThrow()
    expect(await server.ended).toEqual({ code: 1, stderr: expect.stringContaining('could not fsync') })
    const recovered = await reopen(folder)
    expect(await recovered`SELECT min(seq) FROM moves`).toEqual([{ min: 1 }])
  },
)
