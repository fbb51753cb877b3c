import { Readable } from 'node:stream'
import { afterAll } from 'vitest'
import { dumpEmbedded } from '../../src/infra/backup/dump-embedded.js'
import { dumpPostgres } from '../../src/infra/backup/dump.js'
import { openBackup, restoreBackup } from '../../src/infra/backup/restore.js'
import { writeBackup } from '../../src/infra/backup/write.js'
import { connectSql, type Sql } from '../../src/infra/database/connect.js'
import { readMigrations } from '../../src/infra/database/migrate.js'

/** A database. Only an embedded one has a folder. */
export interface Place {
  url: string
  folder?: string
}

const clients: Sql[] = []
afterAll(() => Promise.all(clients.map((sql) => sql.end({ timeout: 0 }))))

/** A game that goes on for thousands of moves if everybody plays the defaults. */
export const LONG_GAME = { title: 'BUSINESS' }

export const quietly = () => undefined

/** A connection that is not taken for a server's. */
export function connect({ url }: Place) {
  const sql = connectSql(url, { max: 1, connection: { application_name: 'test' } })
  clients.push(sql)
  return sql
}

/** `meanwhile` runs when the snapshot has been taken, and before any of it is written. */
export async function backUp(place: Place, meanwhile: () => unknown = quietly) {
  const chunks: Buffer[] = []
  const save = async (dump) => {
    await meanwhile()
    await writeBackup(dump, async (bytes) => void chunks.push(bytes), quietly)
  }
  const sql = connect(place)
  await (place.folder ? dumpEmbedded(sql, place.folder, save) : dumpPostgres(sql, save))
  return Buffer.concat(chunks)
}

export async function restore(file: Buffer, sql: Sql, migrations = readMigrations()) {
  return restoreBackup(await openBackup(Readable.from([file]), migrations), { sql }, quietly)
}

/** Every row and sequence as text, and the rules that guard them, read without the code under test. */
export function contentsOf(sql: Sql) {
  return sql.begin(async (tx) => {
    await tx`SET LOCAL TimeZone = 'UTC'; SET LOCAL DateStyle = 'ISO'; SET LOCAL extra_float_digits = 3`.simple()
    const column = async (query: string) => (await tx.unsafe(query).values()).map(([text]) => text).sort()
    const contents: Record<string, string[]> = {
      sequences: await column(
        `SELECT (sequencename, last_value)::text FROM pg_sequences WHERE schemaname = 'public'`,
      ),
      triggers:
        await column(`SELECT (tgname, tgenabled)::text FROM pg_trigger JOIN pg_class ON pg_class.oid = tgrelid
        WHERE NOT tgisinternal AND relnamespace = 'public'::regnamespace`),
      keys: await column(`SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint
        WHERE contype = 'f' AND connamespace = 'public'::regnamespace`),
    }
    for (const table of await column(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`)) {
      const value = table === '_prisma_migrations' ? 'migration_name' : 'whole::text'
      contents[table] = await column(`SELECT ${value} FROM "${table}" AS whole`)
    }
    return contents
  })
}
