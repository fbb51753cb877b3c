import { readFileSync } from 'node:fs'
import { Command } from 'commander'
import { parseExport } from '../games/export/record.js'
import { verifyExport } from '../games/export/verify.js'
import { titles } from '../titles/index.js'
import { pathArgument } from './paths.js'

export function verifyCommand(): Command {
  return new Command('verify')
    .description("check an exported game's commitment, dice, shuffles and moves")
    .argument('<file>', 'as saved from /v1/games/{id}/export', pathArgument)
    .action((file: string) => console.log(verify(file)))
}

function verify(file: string): string {
  const record = parseExport(read(file))
  const verdict = verifyExport(titles, record)
  if (!verdict.sound) {
    const what =
      verdict.seq === null ? 'The commitment is wrong' : `The first bad move is move ${verdict.seq}`
    throw new Error(`${what}: ${verdict.fault}.`)
  }
  const { title, folded } = verdict
  const { length } = record.moves
  if (length === 0) return 'The commitment holds. The game never started, so there is nothing more to check.'
  const lines = [
    `${title.name.en}, ${length} moves: the commitment and every die and shuffle are right.`,
    `${length - folded.length} of the moves were played again under rules version ${title.rulesVersion}, and match.`,
  ]
  if (folded.length > 0) {
    lines.push(
      `NOT checked against the rules: ${folded.length}, between moves ${String(folded[0])} and ${String(folded.at(-1))}. ` +
        'They were made under another version, or in a turn begun under one.',
    )
  }
  return lines.join('\n')
}

function read(file: string): Uint8Array {
  try {
    return readFileSync(file)
  } catch (cause) {
    throw new Error(`Cannot read ${file}: ${(cause as Error).message}`, { cause })
  }
}
