import { truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { gzipSync } from 'node:zlib'
import { expect, it } from 'vitest'
import { verifyCommand } from '../../src/cli/verify.js'
import { headerLine, SIGNATURE } from '../../src/infra/backup/format.js'
import { BackupReader } from '../../src/infra/backup/reader.js'
import { scratchFolder } from '../support/embedded.js'

const HEADER = `${headerLine({ takenAt: '2026-01-01T00:00:00.000Z', migrations: [], sequences: [], tables: [] })}\n`
const MEGABYTE = gzipSync('x'.repeat(1e6))

/** Gzip's members can be joined, so the long line is never made whole. */
function backupWith(start: string, megabytes: number, end = '') {
  const parts = [gzipSync(start), ...Array(megabytes).fill(MEGABYTE), gzipSync(end)]
  return new BackupReader(Readable.from(parts))
}

it('C42: verify refuses a file of 700 MB for its size', () => {
  const file = join(scratchFolder(), 'film.json')
  writeFileSync(file, '{')
  truncateSync(file, 700e6)
  expect(() => verifyCommand().parse([file], { from: 'user' })).toThrow(
    /not a Makler export: it is too large/,
  )
})

it('C42: a backup is refused for a line of 700 MB, in its header or in a row', async () => {
  const refusal = /^BACKUP_DAMAGED: .*a line of over 32 million characters/
  await expect(backupWith(SIGNATURE, 700).header()).rejects.toThrow(refusal)
  const reader = backupWith(HEADER, 700)
  await reader.header()
  await expect(reader.rows(1).next()).rejects.toThrow(refusal)
})

it('reads long rows that together pass the limit for one', async () => {
  const reader = backupWith(HEADER, 20, `\n${'y'.repeat(20e6)}\n`)
  await reader.header()
  const lengths = []
  for await (const lines of reader.rows(2)) lengths.push(...lines.map((line) => line.length))
  expect(lengths).toEqual([20e6, 20e6])
})
