import { z } from 'zod'
import type { Caller } from '../../operations/caller.js'
import { list, object, text } from '../../operations/fields.js'
import { jsonText, orElse, parseInput } from '../../operations/input.js'
import { defineOperation } from '../../operations/operation.js'
import { defineRefusal } from '../../operations/refusal.js'
import { upperSnake } from '../../operations/spelling.js'
import type { FigureChange } from '../../rules/engine/house-rules.js'
import type { Length } from '../../rules/engine/state.js'
import type { Title } from '../../rules/engine/title.js'
import { spendOnEdition } from './edition-work.js'
import type { Games } from './games.js'
import { figuresInput, withHouseRules } from './house-rules.js'
import { optionFields, optionsFor } from './inputs.js'
import { componentsShape, viewBoard, viewComponents, viewDecks } from './views/components.js'
import { Localiser } from './views/context.js'
import { titleId, titleShape, viewTitle } from './views/title.js'

const noSuchTitle = defineRefusal('NOT_FOUND', 'NO_SUCH_TITLE', {
  en: 'There is no such title. GET /v1/titles lists them.',
  ru: 'Такой игры нет. Список игр выдаёт GET /v1/titles.',
})

export const titles = defineOperation({
  description: 'Lists what can be played here.',
  scope: 'NONE',
  route: 'GET /titles',
  output: list(titleShape, 'The titles.'),
  run: ({ games, caller }) => games.titles.map((title) => viewTitle(title, caller.language)),
})

export const title = defineOperation({
  description: 'Reads one title.',
  scope: 'NONE',
  route: 'GET /titles/{id}',
  input: { id: titleId.describe('Which.') },
  output: titleShape,
  run: ({ games, caller }, { id }) => viewTitle(titleByApiId(games, id), caller.language),
})

/** The parent of a title's fields and routes. */
export const titleInPath = defineOperation({
  description: 'Finds a title.',
  scope: 'NONE',
  graphql: false,
  input: { title: text('The title, such as `RAT_RACE`.') },
  output: titleShape,
  run: ({ games, caller }, { title }) => viewTitle(titleByApiId(games, title), caller.language),
})

/** The title that the API spells so. */
export function titleByApiId({ titles }: Games, id: string): Title {
  const title = titles.find((each) => upperSnake(each.id) === id)
  if (!title) throw noSuchTitle()
  return title
}

export const optionsInQuery = orElse(
  object(
    'Options',
    'Options as for a new game. Each title reads the common ones and its own.',
    optionFields(),
  ),
  {},
).describe('For these, instead of the defaults.')

export const optionsInUrl = jsonText
  .default({})
  .describe('As for a new game, in JSON, such as `{"circles":20}`. Whatever is left out has its default.')

export function parseOptions(title: Title, options: unknown): Length {
  return parseInput(z.object({ options: title.options }), { options }).options
}

const figuresInQuery = figuresInput.describe('With these figures changed, as for a new game.')

/** Words the box of a game that might be made. */
function preview(caller: Caller, title: Title, options: Length, figures: readonly FigureChange[]): Localiser {
  if (figures.length > 0) spendOnEdition(caller.budget, title, options)
  return new Localiser(title, withHouseRules(title, options, figures), caller.language)
}

export const titleBoard = defineOperation({
  description: 'The cells, in order.',
  scope: 'NONE',
  parent: titleInPath,
  graphql: { name: 'board' },
  input: { options: optionsInQuery, figures: figuresInQuery },
  output: componentsShape.shape.board,
  run: ({ caller }, { options, figures }, { definition }) =>
    viewBoard(preview(caller, definition, optionsFor(definition, options), figures)),
})

export const titleDecks = defineOperation({
  description: 'The decks, as printed.',
  scope: 'NONE',
  parent: titleInPath,
  graphql: { name: 'decks' },
  input: { options: optionsInQuery, figures: figuresInQuery },
  output: componentsShape.shape.decks,
  run: ({ caller }, { options, figures }, { definition }) =>
    viewDecks(preview(caller, definition, optionsFor(definition, options), figures)),
})

export const rulesText = defineOperation({
  description: 'The rules in a few paragraphs.',
  scope: 'NONE',
  parent: titleInPath,
  input: { options: optionsInQuery, figures: figuresInQuery },
  output: text('The rules.'),
  run: ({ caller }, { options, figures }, { definition }) =>
    definition.rules(preview(caller, definition, optionsFor(definition, options), figures).options)[
      caller.language
    ],
})

export const titleComponents = defineOperation({
  description: "Reads a title's board and decks.",
  scope: 'NONE',
  route: 'GET /titles/{title}/components',
  parent: titleInPath,
  graphql: false,
  input: {
    options: optionsInUrl,
    figures: jsonText
      .optional()
      .describe('As for a new game, in JSON, such as `[{"key":"cell.1.price","value":500}]`.'),
  },
  output: componentsShape,
  run({ caller }, input, { definition }) {
    const { figures } = parseInput(z.object({ figures: figuresInput }), input)
    return viewComponents(preview(caller, definition, parseOptions(definition, input.options), figures))
  },
})
