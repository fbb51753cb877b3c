import { createHash } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest'
import { connectSql, type Sql } from '../../../src/infra/database/connect.js'
import { migrate, readMigrations } from '../../../src/infra/database/migrate.js'
import { freshEmbedded, scratchFolder } from '../../support/embedded.js'
import { describeWithServices, freshDatabase } from '../../support/services.js'

const first = { name: '1_notes', script: 'CREATE TABLE notes (id int);\nINSERT INTO notes VALUES (1);\n' }
const second = { name: '2_text', script: 'ALTER TABLE notes ADD text text;\n' }

it('reads migrations in the order of their names', () => {
  const folder = scratchFolder()
  writeFileSync(join(folder, 'migration_lock.toml'), '')
  for (const { name, script } of [second, first]) {
    mkdirSync(join(folder, name))
    writeFileSync(join(folder, name, 'migration.sql'), script)
  }
  expect(readMigrations(folder)).toEqual([first, second])
})

describe('migrating the embedded database', () => migrating(async () => (await freshEmbedded()).url))
describeWithServices('migrating PostgreSQL', () =>
  migrating(async () => `${await freshDatabase()}?schema=public`),
)

describeWithServices('migrating under load', () => {
  it('gives way to a transaction that takes its tables in the other order', async () => {
    const sql = connectSql(await freshDatabase())
    onTestFinished(() => sql.end())
    const tables = { name: '1_tables', script: 'CREATE TABLE a (id int); CREATE TABLE b (id int)' }
    const columns = { name: '2_columns', script: 'ALTER TABLE a ADD x int; ALTER TABLE b ADD x int' }
    await migrate(sql, [tables])

    let migrated
    await sql.begin(async (tx) => {
      await tx`INSERT INTO b VALUES (1)`
      migrated = migrate(sql, [tables, columns])
      const waiting = () => sql`SELECT FROM pg_locks WHERE relation = 'b'::regclass AND NOT granted`
      await expect.poll(waiting).toHaveLength(1)
      await tx`INSERT INTO a VALUES (1)`
    })
    expect(await migrated).toEqual(['2_columns'])
    expect(await sql`SELECT * FROM a JOIN b USING (id)`).toEqual([{ id: 1, x: null }])
  })
})

function migrating(databaseUrl: () => Promise<string>) {
  let sql: Sql
  beforeAll(async () => void (sql = connectSql(await databaseUrl())))
  beforeEach(async () => void (await sql`DROP TABLE IF EXISTS notes, _prisma_migrations`))
  afterAll(() => sql.end())

  it('applies only what is pending', async () => {
    expect(await migrate(sql, [first])).toEqual(['1_notes'])
    expect(await migrate(sql, [first, second])).toEqual(['2_text'])
    expect(await migrate(sql, [first, second])).toEqual([])
    expect(await sql`SELECT * FROM notes`).toEqual([{ id: 1, text: null }])
  })

  it('keeps the record that Prisma keeps', async () => {
    await migrate(sql, [first])
    expect(await sql`SELECT * FROM _prisma_migrations`).toMatchObject([
      {
        migration_name: '1_notes',
        checksum: createHash('sha256').update(first.script).digest('hex'),
        finished_at: expect.any(Date),
        rolled_back_at: null,
        applied_steps_count: 1,
      },
    ])
  })

  it('applies each migration once when servers start together', async () => {
    const applied = await Promise.all(Array.from({ length: 6 }, () => migrate(sql, [first, second])))
    expect(applied.flat()).toEqual(['1_notes', '2_text'])
  })

  it('leaves nothing behind when a migration fails', async () => {
    const broken = { name: '2_broken', script: 'SELECT 1 / 0' }
    await expect(migrate(sql, [first, broken])).rejects.toThrow('2_broken failed: division by zero')
    expect(await migrate(sql, [first])).toEqual(['1_notes'])
  })

  it('refuses an edited migration, but not other line endings', async () => {
    await migrate(sql, [first])
    const edited = { ...first, script: `${first.script}-- edited` }
    await expect(migrate(sql, [edited, second])).rejects.toThrow('1_notes was edited')
    expect(await migrate(sql, [{ ...first, script: first.script.replaceAll('\n', '\r\n') }])).toEqual([])
  })

  it('refuses a database that is newer than the code', async () => {
    await migrate(sql, [first, second])
    await expect(migrate(sql, [first])).rejects.toThrow(/newer than this version.*2_text/)
  })

  it('refuses a migration that Prisma left unfinished, until it is marked as rolled back', async () => {
    await migrate(sql, [first])
    await sql`UPDATE _prisma_migrations SET finished_at = NULL`
    await expect(migrate(sql, [first])).rejects.toThrow('1_notes was left unfinished')
    await sql`UPDATE _prisma_migrations SET rolled_back_at = now(); DROP TABLE notes`.simple()
    expect(await migrate(sql, [first])).toEqual(['1_notes'])
  })
}
