import { z } from 'zod'
import { list, object, text } from '../../operations/fields.js'
import { jsonText, orElse, parseInput } from '../../operations/input.js'
import { defineOperation } from '../../operations/operation.js'
import { defineRefusal } from '../../operations/refusal.js'
import { upperSnake } from '../../operations/spelling.js'
import type { Title } from '../../rules/engine/title.js'
import type { Games } from './games.js'
import { optionFields, optionsFor } from './inputs.js'
import { componentsShape, viewBoard, viewComponents, viewDecks } from './views/components.js'
import { Localiser } from './views/context.js'
import { titleShape, viewTitle } from './views/title.js'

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

const options = orElse(
  object(
    'Options',
    'Options as for a new game. Each title reads the common ones and its own.',
    optionFields(),
  ),
  {},
).describe('For these, instead of the defaults.')

export const titleBoard = defineOperation({
  description: 'The cells, in order.',
  scope: 'NONE',
  parent: titleInPath,
  graphql: { name: 'board' },
  input: { options },
  output: componentsShape.shape.board,
  run: ({ caller }, { options }, { definition }) =>
    viewBoard(new Localiser(definition, optionsFor(definition, options), caller.language)),
})

export const titleDecks = defineOperation({
  description: 'The decks, as printed.',
  scope: 'NONE',
  parent: titleInPath,
  graphql: { name: 'decks' },
  input: { options },
  output: componentsShape.shape.decks,
  run: ({ caller }, { options }, { definition }) =>
    viewDecks(new Localiser(definition, optionsFor(definition, options), caller.language)),
})

export const titleComponents = defineOperation({
  description: "Reads a title's board and decks.",
  scope: 'NONE',
  route: 'GET /titles/{title}/components',
  parent: titleInPath,
  graphql: false,
  input: {
    options: jsonText
      .default({})
      .describe(
        'As for a new game, in JSON, such as `{"circles":20}`. Whatever is left out has its default.',
      ),
  },
  output: componentsShape,
  run({ caller }, input, { definition }) {
    const { options } = parseInput(z.object({ options: definition.options }), { options: input.options })
    return viewComponents(new Localiser(definition, options, caller.language))
  },
})
