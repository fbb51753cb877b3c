import { createHash } from 'node:crypto'
import { pipeline, type Readable } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { BackupError } from './error.js'
import {
  FORMAT,
  type Header,
  headerShape,
  type Lines,
  linesOf,
  checksumLine,
  SIGNATURE,
  textOf,
} from './format.js'

/** Rows are handed on in batches of about this many characters. */
const BATCH_SIZE = 500_000
/** In characters. A line is held whole, and Makler's longest rows are far shorter. */
const MAX_LINE_LENGTH = 32_000_000

/**
 * Reads a backup once, from its header to its checksum. Nothing in it can be trusted until `verifyChecksum` has
 * passed.
 */
export class BackupReader {
  private readonly source: AsyncGenerator<Lines, void>
  private readonly hash = createHash('sha256')
  private waiting: Lines = []
  /** The line last taken. It is hashed only with the next, since it may be the checksum line. */
  private latest: Lines = []

  constructor(file: Readable) {
    this.source = linesOf(limitLines(unpack(file)))
  }

  async header(): Promise<Header> {
    const [line = ''] = await this.take(1)
    const format = Number(/^"format":(\d+)[,}]/.exec(line.slice(SIGNATURE.length))?.[1])
    if (format > FORMAT) {
      throw new BackupError(
        'BACKUP_TOO_NEW',
        `The backup has format ${format}, and this version of Makler reads up to format ${FORMAT}. Upgrade Makler.`,
      )
    }
    try {
      return headerShape.parse(JSON.parse(line))
    } catch {
      throw damaged('its header cannot be read')
    }
  }

  async *rows(count: number): AsyncGenerator<Lines> {
    for (let left = count; left > 0;) {
      const batch: Lines = []
      for (let size = 0; size < BATCH_SIZE && left > 0;) {
        const lines = await this.take(left)
        left -= lines.length
        for (const line of lines) size += line.length + 1
        batch.push(...lines)
      }
      yield batch
    }
  }

  async verifyChecksum(): Promise<void> {
    await this.take(1)
    this.mustBeAtChecksum()
    if (await this.hasMore()) throw damaged('it goes on after its end')
  }

  /**
   * Damage can look like any other fault, and only the checksum reveals it, so the file is read to its end before it
   * is refused.
   */
  async refuse(unlessDamaged: BackupError): Promise<never> {
    while (await this.hasMore()) await this.take(Infinity)
    this.mustBeAtChecksum()
    throw unlessDamaged
  }

  private mustBeAtChecksum(): void {
    if (this.latest[0] !== checksumLine(this.hash.copy().digest('hex')))
      throw damaged('its checksum is wrong')
  }

  private async take(most: number): Promise<Lines> {
    if (!(await this.hasMore())) throw damaged('it is cut short')
    const lines = this.waiting.splice(0, most)
    this.hash.update(textOf([...this.latest, ...lines.slice(0, -1)]))
    this.latest = lines.slice(-1)
    return lines
  }

  private async hasMore(): Promise<boolean> {
    if (this.waiting.length === 0) this.waiting = (await this.source.next()).value ?? []
    return this.waiting.length > 0
  }
}

async function* unpack(file: Readable): AsyncGenerator<string> {
  // An error of either stream comes out of the loop below.
  const text = pipeline(file, createGunzip(), () => undefined).setEncoding('utf8')
  let start = ''
  try {
    for await (const chunk of text as AsyncIterable<string>) {
      start += chunk.slice(0, SIGNATURE.length - start.length)
      if (!SIGNATURE.startsWith(start)) break
      yield chunk
    }
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException
    if (!code.startsWith('Z_'))
      throw new BackupError('CANNOT_READ', `Cannot read the backup: ${message}`, cause)
    if (start !== '') throw damaged(code === 'Z_BUF_ERROR' ? 'it is cut short' : 'its checksum is wrong')
  }
  if (start !== SIGNATURE)
    throw new BackupError(
      'NOT_A_BACKUP',
      'This is not a Makler backup, or it is damaged from the start. If it was unpacked, gzip it again.',
    )
}

/** Chunks are small, so only a line that spans many of them can be too long. */
async function* limitLines(text: AsyncIterable<string>): AsyncGenerator<string> {
  let length = 0
  for await (const chunk of text) {
    const end = chunk.lastIndexOf('\n')
    length = end < 0 ? length + chunk.length : chunk.length - end - 1
    if (length > MAX_LINE_LENGTH)
      throw damaged(
        `it has a line of over ${MAX_LINE_LENGTH / 1e6} million characters, which is too long for a row`,
      )
    yield chunk
  }
}

function damaged(how: string): BackupError {
  return new BackupError('BACKUP_DAMAGED', `The backup is damaged: ${how}.`)
}
