import { cpSync, existsSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { connectSql } from '../../../src/infra/database/connect.js'
import { findEmbedded, startEmbedded } from '../../../src/infra/embedded/index.js'
import { freshEmbedded, freshEmbeddedFolder, dataFolder } from '../../support/embedded.js'

async function query(url: string, text: string) {
  const sql = connectSql(url)
  return sql.unsafe(text).finally(() => sql.end())
}

it('creates the database although an earlier first start was cut short, and keeps it after closing', async () => {
  const folder = dataFolder()
  mkdirSync(join(folder, 'pgdata.new'))
  writeFileSync(join(folder, 'pgdata.new/PG_VERSION'), '')
  expect(await findEmbedded(folder)).toBeNull()

  const first = await startEmbedded(folder)
  await query(first.url, 'CREATE TABLE _prisma_migrations ()')
  await query(first.url, "CREATE TABLE notes AS SELECT 'Маклер' AS text")
  await Promise.all([first.close(), first.close()])
  expect(await findEmbedded(folder)).toBeNull()

  const second = await startEmbedded(folder)
  onTestFinished(second.close)
  expect(await query(second.url, 'TABLE notes')).toEqual([{ text: 'Маклер' }])
})

it('refuses a damaged database instead of starting an empty one, and lets go of the folder', async () => {
  const folder = await freshEmbeddedFolder()
  rmSync(join(folder, 'pgdata/PG_VERSION'))
  const refusal = `Cannot start the embedded database in ${folder}: pgdata/PG_VERSION is missing`
  await expect(startEmbedded(folder)).rejects.toThrow(refusal)
  await expect(startEmbedded(folder)).rejects.toThrow(refusal)
})

it.skipIf(process.platform === 'win32').each(['мои игры', 'a,b', 'long'.repeat(30)])(
  'listens in a private folder, which it removes, when the data is in "%s"',
  async (name) => {
    const { url, close } = await startEmbedded(await freshEmbeddedFolder(join(dataFolder(), name)))
    onTestFinished(close)
    const sockets = new URL(url).searchParams.get('host')!
    expect(statSync(sockets).mode & 0o777).toBe(0o700)
    expect(await query(url, 'SELECT 1 AS one')).toEqual([{ one: 1 }])
    await close()
    expect(existsSync(sockets)).toBe(false)
  },
)

it('asks for a password on loopback, and is not mistaken for the server of a copied folder', async () => {
  const { url, folder } = await freshEmbedded({ transport: 'loopback' })
  expect(await query(url, 'SELECT 1 AS one')).toEqual([{ one: 1 }])
  await expect(query(url.replace(/:\w+@/, ':wrong@'), 'SELECT 1')).rejects.toMatchObject({ code: '28P01' })

  const copy = dataFolder()
  cpSync(join(folder, 'run'), join(copy, 'run'), { recursive: true })
  writeFileSync(join(copy, 'lock'), '')
  expect(await findEmbedded(copy)).toBeNull()
})

it('checkpoints after much writing, without waiting for its time', async () => {
  const { url } = await freshEmbedded({ maintenanceIntervalMs: 3_600_000 })
  const [{ lsn }] = await query(url, 'SELECT pg_current_wal_insert_lsn()::text AS lsn')
  // Each switch uses up a segment of 16 MB.
  for (let segment = 0; segment < 5; segment++) {
    await query(url, `CREATE TABLE filler_${segment} ()`)
    await query(url, 'SELECT pg_switch_wal()')
  }
  const state = `SELECT redo_lsn > '${lsn}' AS checkpointed FROM pg_control_checkpoint()`
  await expect.poll(() => query(url, state), { timeout: 60_000 }).toEqual([{ checkpointed: true }])
})

it('vacuums and checkpoints by itself', async () => {
  const { url } = await freshEmbedded({ maintenanceIntervalMs: 100 })
  await query(url, 'CREATE TABLE "Outbox" AS SELECT generate_series(1, 5000) AS id')
  const [{ lsn }] = await query(url, 'SELECT pg_current_wal_insert_lsn()::text AS lsn')
  await query(url, 'DELETE FROM "Outbox"')
  const state = `SELECT pg_relation_size('"Outbox"')::int AS size, redo_lsn >= '${lsn}' AS checkpointed
    FROM pg_control_checkpoint()`
  await expect.poll(() => query(url, state), { timeout: 60_000 }).toEqual([{ size: 0, checkpointed: true }])
})
