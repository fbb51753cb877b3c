import fs from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { connectSql } from '../../../src/infra/database/connect.js'
import { checkDataFolder, startEmbedded } from '../../../src/infra/embedded/index.js'
import { freshEmbedded, freshEmbeddedFolder, scratchFolder } from '../../support/embedded.js'

const CONTROL = 'global/pg_control'

function overwrite(file: string, offset: number, number: number) {
  const bytes = fs.readFileSync(file)
  bytes.writeUInt32LE(number, offset)
  fs.writeFileSync(file, bytes)
}

async function altered(path: string, alter: (path: string) => void) {
  const folder = await freshEmbeddedFolder()
  alter(join(folder, 'pgdata', path))
  return folder
}

it.each([
  ['PG_VERSION', (file) => fs.writeFileSync(file, '17\n'), /made by PostgreSQL 17.*makler backup/],
  ['PG_VERSION', (file) => fs.writeFileSync(file, ''), /PG_VERSION holds no version/],
  [CONTROL, (file) => overwrite(file, 12, 202506291), /another version of PGlite.*makler backup/],
  [CONTROL, (file) => fs.truncateSync(file, 10), /pg_control has the wrong size.*damaged/],
  ['pg_wal', (folder) => fs.rmSync(folder, { recursive: true }), /pg_wal is missing/],
])('C42: names what is wrong with %s without opening the database: %$', async (path, alter, message) => {
  const folder = await altered(path, alter)
  expect(() => checkDataFolder(folder)).toThrow(message)
  await expect(startEmbedded(folder)).rejects.toThrow(message)
})

it("C42: passes on PostgreSQL's reason for damage that shows only on opening", async () => {
  const folder = await altered(CONTROL, (file) => overwrite(file, 40, 12345))
  await expect(startEmbedded(folder)).rejects.toThrow(/incorrect checksum in control file.*Restore a backup/)
})

it("C42: refuses a file, a bare data directory and another program's database", async () => {
  const { folder, url, close } = await freshEmbedded()
  const sql = connectSql(url)
  await sql`CREATE TABLE invoices ()`.finally(() => sql.end())
  await close()
  await expect(startEmbedded(folder)).rejects.toThrow("another program's tables")
  await expect(startEmbedded(join(folder, 'lock'))).rejects.toThrow('is a file, not a folder')
  await expect(startEmbedded(join(folder, 'pgdata'))).rejects.toThrow('itself a data directory')
  expect(fs.existsSync(join(folder, 'pgdata/pgdata'))).toBe(false)
})

it('finds nothing wrong with a sound folder, or with one that is yet to be made', async () => {
  expect(checkDataFolder(await freshEmbeddedFolder())).toEqual({ hasDatabase: true })
  const parent = scratchFolder()
  expect(checkDataFolder(join(parent, 'new/data'))).toEqual({ hasDatabase: false })
  expect(fs.readdirSync(parent)).toEqual([])
})

// The disk's report is faked here, so that any user can run this. test/e2e/full-disk.test.ts fills a real one.
it('C33: reads but does not write while the disk is full, and opens after a start that found it so', async () => {
  const folder = await altered('postmaster.pid', (file) => fs.writeFileSync(file, ''))
  const embedded = await startEmbedded(folder)
  onTestFinished(embedded.close)
  const sql = connectSql(embedded.url, { max: 1 })
  onTestFinished(() => sql.end())
  await sql`CREATE TABLE notes AS SELECT 1 AS id`

  const usage = fs.statfsSync(folder)
  const statfs = vi.spyOn(fs, 'statfsSync')
  onTestFinished(() => statfs.mockRestore())
  for (const reason of [{ bavail: 0 }, { files: 100, ffree: 0 }]) {
    statfs.mockReturnValue({ ...usage, ...reason })
    await sql`SET lock_timeout = '5s'`
    const refusal = { code: '53100', message: expect.stringContaining('the disk is full') }
    await expect(sql`INSERT INTO notes VALUES (2)`).rejects.toMatchObject(refusal)
    expect(await sql`TABLE notes`).toEqual([{ id: 1 }])
    expect(() => checkDataFolder(folder)).toThrow('the disk is full')
  }
  statfs.mockRestore()
  await sql`INSERT INTO notes VALUES (3)`
  expect(await sql`TABLE notes`).toEqual([{ id: 1 }, { id: 3 }])
})
