import { z } from 'zod'
import { fairDice, seedFrom } from '../engine/dice.js'
import { applyFigures, listChanges } from '../engine/house-rules.js'
import { Match } from '../engine/match.js'
import type { Length } from '../engine/state.js'
import type { Title } from '../engine/title.js'
import { titleNamed, titles } from '../titles/index.js'

const figures = z.record(z.string(), z.number()).optional()

const setupSchema = z.strictObject({
  seats: z.int().default(2),
  preset: z.string().optional(),
  // A game's own options hold its figures, and may be passed on as they are.
  options: z.looseObject({ figures }).default({}),
  figures,
  seed: z.union([z.string(), z.number()], 'must be a string or a number').optional(),
  salts: z.array(z.string()).default([]),
})

/** By its id, or as the API and exports spell it. */
export function titleCalled(name: unknown): Title {
  const title = typeof name === 'string' && titleNamed(name.trim().toLowerCase().replaceAll(/[_ ]/g, '-'))
  if (title) return title
  const known = titles.map(({ id }) => id).join(', ')
  throw new RangeError(`There is no title ${JSON.stringify(name)}. The titles are ${known}.`)
}

export function startMatch(title: Title, setup: unknown): Match {
  const { seats, seed, salts, ...terms } = parse(setupSchema, setup, 'setup')
  const { min, max } = title.seats
  if (seats < min || seats > max) throw new RangeError(`${title.name.en} is for ${min} to ${max} seats.`)
  const preset = title.presets?.find(({ id }) => id === terms.preset?.toLowerCase())
  if (terms.preset !== undefined && !preset) {
    const known = title.presets?.map(({ id }) => id).join(', ') ?? 'none'
    throw new RangeError(`There is no preset ${terms.preset}: ${title.name.en} has ${known}.`)
  }
  const { figures: inOptions, ...chosen } = terms.options
  const changes = listChanges({ ...preset?.figures, ...inOptions, ...terms.figures })
  const options = applyFigures(title, optionsOf(title, { ...preset?.options, ...chosen }), changes)
  return Match.start(title, seats, options, fairDice(seedFrom(seed?.toString()), salts)).match
}

export function optionsOf(title: Title, chosen: object): Length {
  return parse(title.options, chosen, 'options')
}

function parse<Value>(schema: z.ZodType<Value>, input: unknown, name: string): Value {
  const result = schema.safeParse(input)
  if (result.success) return result.data
  const faults = result.error.issues.map(({ path, message }) => `${[name, ...path].join('.')}: ${message}`)
  const fields =
    schema instanceof z.ZodObject ? ` The fields are ${Object.keys(schema.shape).join(', ')}.` : ''
  throw new TypeError(`${faults.join('; ')}.${fields}`)
}
