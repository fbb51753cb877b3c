import type { FieldMap } from '@pothos/core'
import type { MomentView } from '../../../features/games/views/moment.js'
import type { Builder, SchemaTypes } from '../builder.js'
import { tagged } from '../derive/titles.js'

/** What is on the table: now on `Game`, and after any move on `Moment`. */
export function addTable(builder: Builder): void {
  builder.objectType('Seat', {
    description: 'A player in a game.',
    fields: (t) => ({
      index: t.exposeInt('index', {
        description: 'From 0, in order of joining. It is not the order of play.',
      }),
      user: t.expose('user', { type: 'User', nullable: true, description: 'Who sits here; null for a bot.' }),
      name: t.exposeString('name', { description: "The user's name, or a bot's in the reader's language." }),
      isBot: t.exposeBoolean('isBot', { description: 'Whether the seat was given to a bot.' }),
      standIn: t.exposeBoolean('standIn', {
        description: 'Whether a bot now plays for a person who missed three deadlines.',
      }),
      awayUntil: t.expose('awayUntil', {
        type: 'DateTime',
        nullable: true,
        description: 'The end of a vacation that now stops its clock.',
      }),
      bankSeconds: t.exposeInt('bankSeconds', {
        nullable: true,
        description: 'What is in its time bank now, on a clock that has one.',
      }),
      pauseDays: t.exposeInt('pauseDays', {
        nullable: true,
        description: 'For how long it has agreed to a pause that has not begun.',
      }),
      cash: t.expose('cash', { type: 'Money', description: 'Cash in hand, in the main currency.' }),
      netWorth: t.expose('netWorth', { type: 'Money', description: 'What a timed game is scored by.' }),
      position: t.exposeInt('position', { description: 'The cell that its token is on.' }),
      laps: t.exposeInt('laps', { description: 'How many laps its token has completed.' }),
      eliminated: t.exposeBoolean('eliminated', { description: 'Whether it has left the game.' }),
      place: t.exposeInt('place', { nullable: true, description: 'From 1, once the game is finished.' }),
    }),
  })

  builder.objectType('Moment', {
    description: 'A game as it stood after a move.',
    fields: (t) => momentFields(t, (moment) => moment),
  })

  builder.objectFields('Game', (t) => ({
    ...momentFields(t, (game) => game.now),
    asOf: t.field({
      type: 'Moment',
      description: 'The game as it stood after any move.',
      args: { seq: t.arg.int({ required: true, description: 'The move, from 1.' }) },
      resolve: (game, { seq }) => game.asOf(seq),
    }),
  }))
}

function momentFields<Parent>(
  t: PothosSchemaTypes.ObjectFieldBuilder<SchemaTypes, Parent>,
  momentOf: (parent: Parent) => MomentView,
): FieldMap {
  return {
    seq: t.int({
      description: 'The number of the last move. Moves are numbered from 1, without gaps.',
      resolve: (parent) => momentOf(parent).seq,
    }),
    circle: t.int({
      description: 'The circle, from 1; in a finished game, the last one played.',
      resolve: (parent) => momentOf(parent).circle,
    }),
    seats: t.field({
      type: ['Seat'],
      description: 'The seats that are taken.',
      resolve: (parent) => momentOf(parent).seats,
    }),
    ending: t.string({
      nullable: true,
      description:
        'Why the game ended: `lastSurvivor`, `timeUp`, `roundCap`, `victory`, `deserted` or `operator`; before its start, `cancelled` or `expired`.',
      resolve: (parent) => momentOf(parent).ending,
    }),
    state: t.field({
      type: 'GameState',
      nullable: true,
      description: "The rest of the table, in the title's own type; null before the start.",
      resolve(parent) {
        const { title, state } = momentOf(parent)
        return state && tagged(title.viewSchema, state)
      },
    }),
  }
}
