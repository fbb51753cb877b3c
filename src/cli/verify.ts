import { closeSync, openSync, readSync, statSync } from 'node:fs'
import { Command } from 'commander'
import { parseExport } from '../features/games/export/parse.js'
import { malformed } from '../rules/replay/record.js'
import { describeFault, verifyExport } from '../rules/replay/verify.js'
import { titles } from '../rules/titles/index.js'
import { pathArgument } from '../server/paths.js'

/** An export is parsed whole. This leaves room for the longest game, indented and in UTF-16. */
const MAX_EXPORT_MB = 256

export function verifyCommand(): Command {
  return new Command('verify')
    .description("check an exported game's commitment, dice, shuffles and moves")
    .argument('<file>', 'as saved from /v1/games/{id}/export', pathArgument)
    .action((file: string) => console.log(verify(file)))
}

function verify(file: string): string {
  const record = parseExport(read(file))
  const verdict = verifyExport(titles, record)
  if (!verdict.sound) throw new Error(describeFault(verdict))
  const { title } = verdict
  const { length } = record.moves
  if (length === 0) return 'The commitment holds. The game never started, so there is nothing more to check.'
  const versions = record.moves.map(({ rules }) => rules)
  const byVersion = [...new Set(versions)].map((version) => {
    const count = versions.filter((each) => each === version).length
    return `${count} of the moves were played again under rules version ${version}, and match.`
  })
  return [
    `${title.name.en}, ${length} moves: the commitment and every die and shuffle are right.`,
    ...byVersion,
  ].join('\n')
}

function read(file: string): Uint8Array {
  let bytes: Uint8Array | null
  try {
    bytes = readIfUnder(file, MAX_EXPORT_MB * 2 ** 20)
  } catch (cause) {
    throw new Error(`Cannot read ${file}: ${(cause as Error).message}`, { cause })
  }
  if (bytes === null) throw malformed(`it is too large, at ${MAX_EXPORT_MB} MB or more`)
  return bytes
}

function readIfUnder(file: string, limit: number): Uint8Array | null {
  if (statSync(file).size >= limit) return null
  // A pipe's size is unknown, so the buffer enforces the limit. Its pages take memory only once they are filled.
  const buffer = Buffer.allocUnsafe(limit)
  const fd = openSync(file, 'r')
  try {
    let size = 0
    for (let count = -1; count !== 0; size += count) count = readSync(fd, buffer, size, limit - size, null)
    return size < limit ? buffer.subarray(0, size) : null
  } finally {
    closeSync(fd)
  }
}
