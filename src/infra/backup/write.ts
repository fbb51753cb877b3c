import { createHash } from 'node:crypto'
import { pipeline } from 'node:stream/promises'
import { createGzip } from 'node:zlib'
import type { Progress } from '../progress.js'
import { BackupError } from './error.js'
import { type Dump, headerLine, rowsIn, checksumLine, textOf } from './format.js'

/** Takes the next bytes of a backup, and resolves when it is ready for more. */
export type Destination = (bytes: Buffer) => Promise<void>

export async function writeBackup(dump: Dump, destination: Destination, progress: Progress): Promise<void> {
  await pipeline(textWithChecksum(dump, progress), createGzip(), async (packed: AsyncIterable<Buffer>) => {
    for await (const bytes of packed) await destination(bytes)
  })
}

async function* textWithChecksum({ header, rows }: Dump, progress: Progress): AsyncGenerator<string> {
  const hash = createHash('sha256')
  const hashed = (text: string): string => (hash.update(text), text)
  const total = rowsIn(header)
  let done = 0
  progress(done, total)
  yield hashed(textOf([headerLine(header)]))
  for await (const lines of rows) {
    yield hashed(textOf(lines))
    progress((done += lines.length), total)
  }
  if (done !== total)
    throw new BackupError('SOURCE_CHANGED', `The database gave ${done} rows where it had counted ${total}.`)
  yield textOf([checksumLine(hash.digest('hex'))])
}
