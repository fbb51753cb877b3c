import { z } from 'zod'
import { HOUR } from '../../infra/clock.js'
import { whole } from '../../operations/fields.js'
import { line, orElse, trimmedLine } from '../../operations/input.js'
import { defineRefusal } from '../../operations/refusal.js'
import { camelCase, pascalCase, upperSnake } from '../../operations/spelling.js'
import { record } from '../../rules/engine/fields.js'
import type { Title } from '../../rules/engine/title.js'
import { titles } from '../../rules/titles/index.js'
import { clockInput, DEFAULT_CLOCK, fullTime } from './clocks/terms.js'
import type { Games } from './games.js'
import { figuresInput, withHouseRules } from './house-rules.js'
import { optionFields, optionsFor, refuseOtherTitles } from './inputs.js'
import type { Terms } from './store/new-game.js'
import { ordersPreset } from './views/orders.js'
import { botLevel, visibility } from './views/terms.js'
import { titleInput } from './views/title.js'

const notInstalled = defineRefusal(
  'INVALID_INPUT',
  'TITLE_NOT_INSTALLED',
  ({ title }: { title: string }) => ({
    en: `${title} is not installed on this server.`,
    ru: `Игра ${title} на этом сервере не установлена.`,
  }),
)

const wrongSeatCount = defineRefusal(
  'INVALID_INPUT',
  'WRONG_SEAT_COUNT',
  ({ min, max }: { min: number; max: number }) => ({
    en: `This title is for ${min} to ${max} players, so choose that many seats.`,
    ru: `В эту игру играют от ${min} до ${max} человек.`,
  }),
)

const tooManyBots = defineRefusal('INVALID_INPUT', 'TOO_MANY_BOTS', {
  en: 'There are too many bots: at least one seat is for a person.',
  ru: 'Слишком много ботов: хотя бы одно место должно остаться человеку.',
})

export const MAX_NAME_LENGTH = 60

const termsInput = {
  name: orElse(trimmedLine(MAX_NAME_LENGTH), '')
    .transform((name) => name || null)
    .describe(`What lists and the subjects of mail call it, in at most ${MAX_NAME_LENGTH} characters.`),
  figures: figuresInput.describe(
    'House rules: the figures to change, each at most once. A game that changes any is unrated.',
  ),
  bots: orElse(z.int().min(0).default(0), 0).describe(
    'Of the seats, how many are bots. They take the last ones.',
  ),
  botLevel: orElse(botLevel.default('STANDARD'), 'STANDARD').describe(
    'How well its bots play, also those that fill free seats at an early start.',
  ),
  clock: orElse(clockInput, DEFAULT_CLOCK),
  orders: orElse(ordersPreset, null).describe(
    "Every person's starting preset: by default `ASSIST` if two or more people have an hour or more, else `MANUAL`.",
  ),
  visibility: orElse(visibility, 'PRIVATE').describe('Private by default.'),
  rated: orElse(z.boolean().default(true), true).describe(
    'False for a friendly game, which changes no rating.',
  ),
  idempotencyKey: orElse(line(128), null).describe(
    'Sent again with the same key, a request gives the same game.',
  ),
}

/** The terms of a game, as every operation that opens games takes them. */
export const gameTermsInput = {
  ...optionFields(),
  title: titleInput.describe('What to play.'),
  seats: whole('How many will play.'),
  ...termsInput,
}

export type GameTermsInput = z.output<z.ZodObject<typeof gameTermsInput>>

/** REST has a body for each title, named `New<Title><Noun>`, with all its options under `options`. */
export function termsBody(noun: string, more: z.ZodRawShape = {}): z.ZodType {
  const bodyFor = ({ id, name, seats, options }: Title): z.ZodObject =>
    record(`New${pascalCase(id)}${pascalCase(noun)}`, `The terms of a ${noun} of ${name.en}.`, {
      title: z.literal(upperSnake(id)),
      seats: gameTermsInput.seats.min(seats.min).max(seats.max),
      options: options.optional(),
      ...termsInput,
      ...more,
    })
  return z
    .discriminatedUnion('title', titles.map(bodyFor) as [z.ZodObject])
    .transform(({ options, ...terms }) => {
      const title = titleInput.parse(terms.title)
      return { ...terms, title, [camelCase(title)]: options }
    })
}

export function installedTitle(games: Games, id: string): Title {
  const title = games.titleNamed(id)
  if (!title) throw notInstalled({ title: upperSnake(id) })
  return title
}

export function termsOf(title: Title, input: GameTermsInput): Terms {
  refuseOtherTitles(title, input)
  if (input.seats < title.seats.min || input.seats > title.seats.max) throw wrongSeatCount(title.seats)
  if (input.bots >= input.seats) throw tooManyBots()
  // Where people wait hours for each other, nobody should be asked merely to roll.
  const byPost = input.seats - input.bots >= 2 && fullTime(input.clock) >= HOUR
  return {
    name: input.name,
    title: title.id,
    seatCount: input.seats,
    options: withHouseRules(title, optionsFor(title, input), input.figures),
    bots: input.bots,
    botLevel: input.botLevel,
    clock: input.clock,
    preset: input.orders ?? (byPost ? 'ASSIST' : 'MANUAL'),
    visibility: input.visibility,
    rated: input.rated,
  }
}
