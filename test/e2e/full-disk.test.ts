import { spawnSync } from 'node:child_process'
import { appendFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { connectSql } from '../../src/infra/database/connect.js'
import { serve } from '../support/cli.js'
import { Client, Table } from '../support/client.js'
import { freshEmbeddedFolder, scratchFolder } from '../support/embedded.js'
import { testServer } from '../support/server.js'
import { describeWithServices, freshDatabase } from '../support/services.js'

const PATIENTLY = { timeout: 60_000, interval: 100 }
const DISK_FULL = { code: 'UNAVAILABLE', message: expect.stringContaining('disk is full') }

/** A file system of its own for one test. Null where this user may not mount one. */
function smallDisk() {
  const path = scratchFolder()
  if (spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=100m', 'tmpfs', path]).status !== 0) return null
  onTestFinished(() => void spawnSync('umount', ['--lazy', path]))
  const filler = join(path, 'filler')
  return {
    path,
    fill: () => expect(() => appendFileSync(filler, Buffer.alloc(100 * 2 ** 20))).toThrow('ENOSPC'),
    makeRoom: () => rmSync(filler),
  }
}

async function startGame(url: string) {
  const players = [await Client.register(url), await Client.register(url)]
  const game = await players[0].create()
  await players[1].join(game)
  return new Table(game.id, players)
}

it('C33: says that the embedded disk is full, loses no move, and goes on when there is room', async ({
  skip,
}) => {
  const disk = smallDisk() ?? skip('Only root on Linux can mount a small file system.')
  const settings = { MAKLER_DATA: await freshEmbeddedFolder(join(disk.path, 'data')) }
  const first = serve(settings)
  const url = await first.ready()
  const readiness = async () => (await fetch(`${url}/readyz`)).status
  const table = await startGame(url)
  const before = (await table.step()).game

  disk.fill()
  await expect(table.step()).rejects.toMatchObject(DISK_FULL)
  await expect(Client.register(url)).rejects.toMatchObject(DISK_FULL)
  expect((await table.read()).seq).toBe(before.seq)
  await expect.poll(readiness, PATIENTLY).toBe(503)
  expect(JSON.stringify(first.logged())).toContain('the disk is full')

  disk.makeRoom()
  await expect.poll(readiness, PATIENTLY).toBe(200)
  const after = (await table.step()).game
  expect(after.seq).toBeGreaterThan(before.seq)

  disk.fill()
  await first.stop('SIGKILL')
  const refusal = { code: 1, output: expect.stringContaining('the disk is full') }
  expect(await serve(settings).ended).toEqual(refusal)
  expect(await serve({ MAKLER_DATA: join(disk.path, 'new') }).ended).toEqual(refusal)

  disk.makeRoom()
  const again = await serve(settings).ready()
  expect((await table.players[0].at(again).game(table.id)).seq).toBe(after.seq)
})

describeWithServices("PostgreSQL's full disk", () => {
  it('C33: is named to the caller, whichever client meets it', async () => {
    const databaseUrl = await freshDatabase()
    const server = await testServer({ databaseUrl })
    const table = await server.table(2)
    const sql = connectSql(databaseUrl, { max: 1 })
    onTestFinished(() => sql.end())
    await sql`
      CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
      CREATE TRIGGER no_room BEFORE INSERT ON moves EXECUTE FUNCTION no_room();
      CREATE TRIGGER no_room BEFORE INSERT ON users EXECUTE FUNCTION no_room()`.simple()
    await expect(table.step()).rejects.toMatchObject(DISK_FULL)
    await expect(Client.register(table.players[0].url)).rejects.toMatchObject(DISK_FULL)
  })
})
