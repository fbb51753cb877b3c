import { createHash } from 'node:crypto'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { afterAll } from 'vitest'
import { startEmbedded, type Embedded, type EmbeddedOptions } from '../../src/infra/embedded/index.js'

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
  const folder = mkdtempSync(join(tmpdir(), 'makler-test-'))
  folders.push(folder)
  return folder
}

/** A data folder with an empty, unmigrated database. It is copied, since creating one takes seconds. */
export async function freshEmbeddedFolder(folder = scratchFolder()) {
  cpSync(await (template ??= buildTemplate()), folder, { recursive: true })
  return folder
}

/** An empty embedded database running in this process, until it is closed or the test file ends. */
export async function freshEmbedded(options?: EmbeddedOptions) {
  const folder = await freshEmbeddedFolder()
  const embedded = await startEmbedded(folder, options)
  running.push(embedded)
  return { ...embedded, folder }
}

async function buildTemplate() {
  const hash = createHash('sha256')
  for (const input of TEMPLATE_INPUTS) hash.update(readFileSync(join(ROOT, input)))
  const finished = join(CACHE, `embedded-${hash.digest('hex').slice(0, 12)}`)
  if (existsSync(finished)) return finished

  mkdirSync(CACHE, { recursive: true })
  const draft = mkdtempSync(join(CACHE, 'draft-'))
  folders.push(draft)
  await (await startEmbedded(draft)).close()
  try {
    renameSync(draft, finished)
  } catch (error) {
    // Another test file may have got there first.
    if (!existsSync(finished)) throw error
  }
  return finished
}
