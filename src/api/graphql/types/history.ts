import type { Action } from '../../../engine/action.js'
import type { MoveView } from '../../../games/views/move.js'
import type { Builder } from '../builder.js'
import { DEFAULT_PAGE, LARGEST_PAGE, pageOf } from '../paging.js'
import type { Enums } from './enums.js'

interface Page {
  readonly moves: readonly MoveView[]
  readonly from: number
  readonly to: number
  readonly total: number
}

export function addHistory(builder: Builder, { MoveSource }: Enums): void {
  const Action = builder.objectRef<Action & { seat: number }>('Action').implement({
    description: 'What a seat did.',
    fields: (t) => ({
      kind: t.exposeString('kind', { description: 'The kind of the legal action, or `resign`.' }),
      target: t.exposeString('target', { nullable: true, description: 'Its target.' }),
      amount: t.expose('amount', { type: 'Money', nullable: true, description: 'The amount that was sent.' }),
      offer: t.field({
        type: 'Offer',
        nullable: true,
        description: 'The offer that was made.',
        resolve: ({ seat, offer }) => offer && { ...offer, from: seat },
      }),
    }),
  })

  builder.objectType('Move', {
    description: 'One entry of the log: an action and all that came of it.',
    fields: (t) => ({
      seq: t.exposeInt('seq', { description: 'Its number, from 1.' }),
      at: t.expose('at', { type: 'DateTime', description: 'When it was made.' }),
      seat: t.exposeInt('seat', { nullable: true, description: 'Whose move it was; null for the setup.' }),
      source: t.expose('source', { type: MoveSource, description: 'Who or what made it.' }),
      action: t.field({
        type: Action,
        nullable: true,
        description: 'Shown only to its seat until the game is over, since it may hold a sealed bid.',
        resolve: ({ seat, action }) => (action && seat !== null ? { ...action, seat } : null),
      }),
      events: t.expose('events', { type: ['Event'], description: 'What happened, in order.' }),
    }),
  })

  const PageInfo = builder.objectRef<Page>('PageInfo').implement({
    description: 'Where a page lies in its list.',
    fields: (t) => ({
      hasPreviousPage: t.boolean({
        description: 'Whether any come before it.',
        resolve: ({ from }) => from > 1,
      }),
      hasNextPage: t.boolean({
        description: 'Whether any follow it.',
        resolve: ({ to, total }) => to < total,
      }),
      startCursor: t.string({
        nullable: true,
        description: 'The cursor of its first entry.',
        resolve: ({ from, to }) => (from <= to ? String(from) : null),
      }),
      endCursor: t.string({
        nullable: true,
        description: 'The cursor of its last entry.',
        resolve: ({ from, to }) => (from <= to ? String(to) : null),
      }),
    }),
  })

  const MoveEdge = builder.objectRef<MoveView>('MoveEdge').implement({
    description: 'A move with its cursor.',
    fields: (t) => ({
      cursor: t.string({ description: "The move's seq, as a string.", resolve: ({ seq }) => String(seq) }),
      node: t.field({ type: 'Move', description: 'The move.', resolve: (move) => move }),
    }),
  })

  const MoveConnection = builder.objectRef<Page>('MoveConnection').implement({
    description: 'A page of moves, earliest first.',
    fields: (t) => ({
      edges: t.expose('moves', { type: [MoveEdge], description: 'The moves with their cursors.' }),
      nodes: t.expose('moves', { type: ['Move'], description: 'The moves alone.' }),
      pageInfo: t.field({ type: PageInfo, description: 'Where the page lies.', resolve: (page) => page }),
      totalCount: t.exposeInt('total', { description: 'How many moves the game has.' }),
    }),
  })

  builder.objectField('Game', 'moves', (t) =>
    t.field({
      type: MoveConnection,
      description: `Its history, ${DEFAULT_PAGE} moves to a page by default and ${LARGEST_PAGE} at most.`,
      args: {
        first: t.arg.int({ description: 'How many from the start.' }),
        after: t.arg.string({ description: 'Only moves after this cursor.' }),
        last: t.arg.int({ description: 'How many from the end.' }),
        before: t.arg.string({ description: 'Only moves before this cursor.' }),
      },
      async resolve(game, args) {
        const { from, to } = pageOf(game.seq, args)
        return { moves: await game.moves(from, to), from, to, total: game.seq }
      },
    }),
  )
}
