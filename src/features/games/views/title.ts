import { z } from 'zod'
import {
  deprecated,
  enumOf,
  inGraphql,
  inRest,
  nameOf,
  object,
  type Shown,
  text,
  variants,
  whole,
} from '../../../operations/fields.js'
import { upperSnake } from '../../../operations/spelling.js'
import { withoutFigures } from '../../../rules/engine/house-rules.js'
import { commonOptions } from '../../../rules/engine/common-options.js'
import type { Length } from '../../../rules/engine/state.js'
import type { Language } from '../../../rules/engine/text.js'
import type { Title } from '../../../rules/engine/title.js'
import { titles } from '../../../rules/titles/index.js'

export const titleId = enumOf(
  'TitleId',
  'A board game. `titles` lists those that this server has.',
  Object.fromEntries(titles.map(({ id, name }) => [upperSnake(id), `«${name.ru}».`])),
)

/** As an input: `RAT_RACE` is read as `rat-race`, the id that is stored. */
export const titleInput = titleId.transform((id) => id.toLowerCase().replaceAll('_', '-'))

/** A stored row, with its title spelt as the API spells it. */
export function withTitleId<Row extends { readonly title: string }>(row: Row): Row {
  return { ...row, title: upperSnake(row.title) }
}

const typeNames = new WeakMap<object, string | undefined>()

/** Notes which of the titles' own types a value is of, for GraphQL. */
export function ofType(declaration: z.ZodType, value: object): object {
  typeNames.set(value, nameOf(declaration))
  return value
}

/** A value of a type that each title declares for itself. Pass it through `ofType`. */
export function perTitle(
  name: string,
  description: string,
  declarationOf: (title: Title) => z.ZodType,
  common?: z.ZodRawShape,
): z.ZodType<object, object> {
  const members = titles.map(declarationOf)
  const typeOf = (value: object): string => typeNames.get(value) ?? ''
  return variants(name, description, { members, common, typeOf }, z.union(members))
}

export const gameOptions = perTitle(
  'GameOptions',
  'What was chosen when a game was created. Each title adds fields of its own.',
  (title) => title.options,
  commonOptions(),
)

/** A game's options, without the figures that are stored among them. */
export function viewOptions(title: Title, options: Length): object {
  return ofType(title.options, withoutFigures(options))
}

const rulesOfAnyGame = deprecated(
  z.string(),
  "Use `rulesText`, or `Game.rules`. Read through a game, this has that game's figures, which a cache takes for the title's.",
)

export const titleShape = object('Title', 'A board game that this server can host.', {
  id: titleId.describe('What `createGame` calls it.'),
  name: text('Its name.'),
  rules: inGraphql(text('The rules in a few paragraphs.'), rulesOfAnyGame),
  seats: object('SeatRange', 'How many can play.', {
    min: whole('The fewest seats.'),
    max: whole('The most seats.'),
  }),
  options: gameOptions.describe('Its options, with their defaults.'),
})

export interface TitleView extends Shown<typeof titleShape> {
  readonly definition: Title
}

/** A game's title: the whole object in GraphQL, and its id in REST. */
export const titleOfGame = inRest(titleShape, titleId, ({ id }) => id).describe('What is played.')

export function viewTitle(definition: Title, language: Language, ofGame?: Length): TitleView {
  const { id, name, rules, seats, options } = definition
  return {
    definition,
    id: upperSnake(id),
    name: name[language],
    get rules() {
      return rules(ofGame ?? options.parse({}))[language]
    },
    seats,
    get options() {
      return ofType(options, options.parse({}))
    },
  }
}
