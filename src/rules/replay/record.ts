import { z } from 'zod'
import { offer } from '../engine/offer.js'

const action = z.object({
  kind: z.string(),
  target: z.string().optional(),
  amount: z.int().optional(),
  offer: offer.optional(),
})

const recordedMove = z.object({
  seq: z.int().describe('Its number, from 1.'),
  at: z.string().meta({ format: 'date-time', description: 'When it was made.' }),
  rules: z.int().describe("The version of the title's rules that it was made under."),
  seat: z.int().nullable().default(null).describe("Whose move it was; null for the server's own."),
  source: z.enum(['PLAYER', 'ORDERS', 'BOT', 'TIMEOUT', 'SYSTEM']).describe('Who or what made it.'),
  action: action.nullable().default(null).describe('What the seat did.'),
  events: z
    .array(z.looseObject({ type: z.string() }))
    .readonly()
    .describe('What happened, secrets included.'),
})

const hex = z.hex('must be in hex').length(64, 'must have 64 digits')

export const gameExport = z.object({
  format: z.literal(1, 'must be 1, the only format that this version of Makler reads'),
  title: z.string().describe('What was played.'),
  calledOff: z.literal(true).optional().describe('Present if it never started, and so has no moves.'),
  options: z.looseObject({}).describe('What its creator chose.'),
  figures: z
    .record(z.string(), z.int())
    .optional()
    .describe('The figures that it changed, by key. Absent if there are none.'),
  seats: z.array(z.object({ index: z.int(), name: z.string() })).describe('Who played.'),
  fairness: z
    .object({ commitment: hex, seed: hex, salts: z.array(z.string()).readonly() })
    .describe('What it takes to check the dice.'),
  moves: z.array(recordedMove).describe('Every move, in order.'),
})

/** The whole record of a game, from which anyone can check its dice and its moves. */
export type GameExport = z.output<typeof gameExport>
export type RecordedMove = z.output<typeof recordedMove>

export function malformed(why: string): Error {
  return new Error(`This is not a Makler export: ${why}.`)
}

/** Checks the form of an export, given as JSON text or already parsed. */
export function readExport(source: unknown): GameExport {
  const given = source instanceof Uint8Array ? new TextDecoder().decode(source) : source
  const { data, error } = gameExport.safeParse(typeof given === 'string' ? parseJson(given) : given)
  if (data) return data
  const [issue] = error.issues
  throw malformed(`${placeOf(issue?.path ?? [])}: ${issue?.message ?? ''}`)
}

function parseJson(text: string): unknown {
  if (text.trim() === '') throw malformed('it is empty')
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''))
  } catch (error) {
    throw malformed(`it is not valid JSON (${(error as Error).message})`)
  }
}

function placeOf(path: readonly PropertyKey[]): string {
  const [field, index, ...rest] = path
  if (field !== 'moves' || typeof index !== 'number') return path.join('.') || 'the whole file'
  return [`move ${index + 1}`, ...(rest.length > 0 ? [rest.join('.')] : [])].join(', ')
}
