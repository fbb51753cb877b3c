import { z } from 'zod'
import { pascalCase, upperSnake } from '../../../operations/spelling.js'
import { eventKindsOf } from '../../../rules/engine/evolve.js'
import { list, oneOf, record, whole } from '../../../rules/engine/fields.js'
import type { Title } from '../../../rules/engine/title.js'
import { moment, text, user } from './common.js'
import { action, decision } from './decisions.js'
import { facts, fairness, moveSource, orders, standing } from './table.js'

/** A value of some title's own type, which the compiler cannot know. */
type Own = z.ZodType

/** The schemas that hold the titles' own declarations. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- it would repeat every schema
export function titleSchemas(titles: readonly Title[]) {
  const ofAnyTitle = (title: string, description: string, own: (title: Title) => Own): Own =>
    z.union(titles.map(own)).meta({ title, description })
  const titleId = oneOf(
    'TitleId',
    'A board game.',
    titles.map(({ id }) => upperSnake(id)),
  )
  const options = ofAnyTitle('GameOptions', 'What was chosen for a game.', (title) => title.options)
  const limits = ofAnyTitle('OrderLimits', 'What the `LIMITS` preset may do.', (title) => title.orders.limits)
  const state = ofAnyTitle(
    'GameState',
    "The rest of the table, in the title's own type.",
    (title) => title.viewSchema,
  )
  const summary = { ...facts, title: titleId, options, ...standing }

  return {
    titles,
    titleId,
    options,
    summary: record('GameSummary', 'A game in a list.', summary),
    game: record('Game', 'A game, as the reader may see it.', {
      ...summary,
      invite: text('Its invite code, shown to its players, unless their token can only read.').nullable(),
      invitees: list(user, 'Who is invited by name and has not answered.'),
      state: state.nullable(),
      decisions: list(decision, 'All that are open.'),
      myOrders: record('Orders', 'What the server does for you.', { ...orders, limits }).nullable(),
      fairness,
    }),
    moment: record('Moment', 'A game as it stood after a move.', { ...standing, state: state.nullable() }),
    move: record('Move', 'One entry of the log: an action and all that came of it.', {
      seq: whole('Its number, from 1.'),
      at: moment('When it was made.'),
      rules: whole("The version of the title's rules that it was made under."),
      seat: whole("Whose move it was; null for the server's own.").nullable(),
      source: moveSource,
      action: action.describe('Shown only to its seat until the game is over.').nullable(),
      events: list(eventOf(titles), 'What happened, in order.'),
    }),
  }
}

export type TitleSchemas = ReturnType<typeof titleSchemas>

function eventOf(titles: readonly Title[]): Own {
  const kinds = new Map(titles.flatMap((title) => eventKindsOf(title)).map((kind) => [kind.type, kind]))
  const events = [...kinds.values()].map(({ type, description, fields, secrets }) =>
    record(`${pascalCase(type)}Event`, description, {
      type: z.literal(type),
      text: text("What happened, in the reader's language."),
      ...fields,
      ...z.object(secrets).partial().shape,
    }),
  )
  const description = 'Something that happened. Secret fields are left out. Expect new types.'
  return z
    .discriminatedUnion('type', events as [(typeof events)[number]])
    .meta({ title: 'Event', description })
}
