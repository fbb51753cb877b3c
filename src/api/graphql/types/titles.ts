import { parseInput } from '../../../operations/input.js'
import type { Title } from '../../../rules/engine/title.js'
import { viewBoard, viewDecks } from '../../../features/games/views/components.js'
import { Localiser } from '../../../features/games/views/context.js'
import type { Builder, Context } from '../builder.js'
import { type OptionFields, optionsFor, tagged } from '../derive/titles.js'
import type { Enums } from './enums.js'

export function addTitles(builder: Builder, { TitleId }: Enums, options: OptionFields): void {
  const OptionsInput = builder.inputType('OptionsInput', {
    description: 'Options as for a new game. Each title reads the common ones and its own.',
    fields: (t) => ({ ...options.common(t), ...options.byTitle(t) }),
  })

  builder.objectType('SeatRange', {
    description: 'How many can play.',
    fields: (t) => ({
      min: t.exposeInt('min', { description: 'The fewest seats.' }),
      max: t.exposeInt('max', { description: 'The most seats.' }),
    }),
  })

  builder.objectType('Title', {
    description: 'A board game that this server can host.',
    fields(t) {
      const args = {
        options: t.arg({ type: OptionsInput, description: 'For these, instead of the defaults.' }),
      }
      return {
        id: t.expose('id', { type: TitleId, description: 'What `createGame` calls it.' }),
        name: t.string({
          description: 'Its name.',
          resolve: ({ name }, _, context) => name[context.language()],
        }),
        rules: t.string({
          description: 'The rules in a few paragraphs.',
          resolve: ({ rules }, _, context) => rules[context.language()],
        }),
        seats: t.expose('seats', { type: 'SeatRange', description: 'How many can play.' }),
        options: t.field({
          type: 'GameOptions',
          description: 'Its options, with their defaults.',
          resolve: (title) => tagged(title.options, title.options.parse({})),
        }),
        board: t.field({
          type: ['Cell'],
          description: 'The cells, in order.',
          args,
          resolve: (title, { options }, context) => viewBoard(localiserOf(title, options, context)),
        }),
        decks: t.field({
          type: ['Deck'],
          description: 'The decks, as printed.',
          args,
          resolve: (title, { options }, context) => viewDecks(localiserOf(title, options, context)),
        }),
      }
    },
  })

  builder.queryField('titles', (t) =>
    t.field({
      type: ['Title'],
      description: 'What can be played here.',
      resolve: (_, __, { games }) => games.titles,
    }),
  )
}

function localiserOf(
  title: Title,
  given: Record<string, unknown> | null | undefined,
  context: Context,
): Localiser {
  return new Localiser(
    title,
    parseInput(title.options, optionsFor(title.id, given ?? {})),
    context.language(),
  )
}
