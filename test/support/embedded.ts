import { createHash } from 'node:crypto'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { afterAll } from 'vitest'
import { connectSql } from '../../src/infra/database/connect.js'
import { migrate, readMigrations } from '../../src/infra/database/migrate.js'
import { startEmbedded, type Embedded, type EmbeddedOptions } from '../../src/infra/embedded/index.js'
import { memoryFolder } from './memory-folder.js'

const ROOT = fileURLToPath(new URL('../..', import.meta.url))
const CACHE = join(ROOT, 'node_modules/.cache/makler')
const TEMPLATE_INPUTS = ['node_modules/@electric-sql/pglite/package.json', 'src/infra/embedded/database.ts']

const folders: string[] = []
const running: Embedded[] = []
let template: Promise<string> | undefined

afterAll(async () => {
  for (const embedded of running) await embedded.close()
  for (const folder of folders) rmSync(folder, { recursive: true, force: true })
})

/** An empty folder, which is deleted after the test file. */
export function scratchFolder() {
  return temporary(mkdtempSync(join(tmpdir(), 'makler-test-')))
}

/** The same for a database. It may be in memory, where programs cannot always be run. */
export function dataFolder() {
  return temporary(memoryFolder('makler-test-'))
}

function temporary(folder: string) {
  folders.push(folder)
  return folder
}

/** A data folder with an empty, unmigrated database. It is copied, since creating one takes seconds. */
export async function freshEmbeddedFolder(folder = dataFolder()) {
  template ??= buildTemplate('', async (draft) => (await startEmbedded(draft)).close())
  cpSync(await template, folder, { recursive: true })
  return folder
}

/** An empty embedded database running in this process, until it is closed or the test file ends. */
export async function freshEmbedded(options?: EmbeddedOptions) {
  return run(await freshEmbeddedFolder(), options)
}

/** The same with its tables, for tests that are not about migrations. */
export async function migratedEmbedded() {
  return run(await migratedEmbeddedFolder())
}

/** A data folder whose database has its tables. */
export async function migratedEmbeddedFolder() {
  const migrated = await buildTemplate(JSON.stringify(readMigrations()), async (draft) => {
    const embedded = await startEmbedded(await freshEmbeddedFolder(draft))
    const sql = connectSql(embedded.url)
    await migrate(sql)
    await sql.end()
    await embedded.close()
  })
  const folder = dataFolder()
  cpSync(migrated, folder, { recursive: true })
  return folder
}

async function run(folder: string, options?: EmbeddedOptions) {
  const embedded = await startEmbedded(folder, options)
  running.push(embedded)
  return { ...embedded, folder }
}

/** A folder that is made once for a version of PGlite and these migrations, and kept between runs. */
async function buildTemplate(migrations: string, make: (draft: string) => Promise<unknown>) {
  const hash = createHash('sha256').update(migrations)
  for (const input of TEMPLATE_INPUTS) hash.update(readFileSync(join(ROOT, input)))
  const finished = join(CACHE, `embedded-${hash.digest('hex').slice(0, 12)}`)
  if (existsSync(finished)) return finished

  mkdirSync(CACHE, { recursive: true })
  const draft = mkdtempSync(join(CACHE, 'draft-'))
  folders.push(draft)
  await make(draft)
  try {
    renameSync(draft, finished)
  } catch (error) {
    // Another test file may have got there first.
    if (!existsSync(finished)) throw error
  }
  return finished
}
