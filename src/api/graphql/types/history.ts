import type { LazyPage, Page } from '../../../operations/paging.js'
import type { Action } from '../../../rules/engine/action.js'
import type { NetWorthPoint } from '../../../features/games/net-worth.js'
import type { MoveView } from '../../../features/games/views/move.js'
import type { Builder } from '../builder.js'
import { connectionOf, numberedArguments } from '../paging.js'
import type { Enums } from './enums.js'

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

  const MoveConnection = connectionOf<'Move', LazyPage<MoveView> & { total: number }>(builder, {
    name: 'Move',
    node: 'Move',
    description: "A page of moves, earliest first. A cursor is a move's seq.",
    fields: (t) => ({
      totalCount: t.int({ description: 'How many moves the game has.', resolve: ({ total }) => total }),
    }),
  })

  const NetWorthPoint = builder.objectRef<NetWorthPoint>('NetWorthPoint').implement({
    description: 'What every seat was worth as a round began, or as the game ended.',
    fields: (t) => ({
      round: t.exposeInt('round', { description: 'The round, from 1.' }),
      seq: t.exposeInt('seq', { description: 'The move in which it happened.' }),
      final: t.exposeBoolean('final', {
        description: "Whether this is the game's end, not a round's start.",
      }),
      netWorths: t.expose('netWorths', { type: ['Money'], description: 'By seat index.' }),
    }),
  })

  const NetWorthPointConnection = connectionOf<typeof NetWorthPoint, Page<NetWorthPoint>>(builder, {
    name: 'NetWorthPoint',
    node: NetWorthPoint,
    description: "A page of net worths, earliest first. A cursor is a point's place, from 1.",
  })

  builder.objectFields('Game', (t) => ({
    moves: t.field({
      type: MoveConnection,
      description: 'Its history.',
      args: numberedArguments(t.arg),
      resolve: (game, args) => ({ total: game.seq, ...game.lazyHistory(args) }),
    }),
    netWorthHistory: t.field({
      type: NetWorthPointConnection,
      description: 'For a chart: a point for the start of each round, and one for the end.',
      args: numberedArguments(t.arg),
      resolve: (game, args) => game.netWorthHistory(args),
    }),
  }))
}
