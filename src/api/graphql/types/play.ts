import { play, resign } from '../../../features/games/play.js'
import type { Builder } from '../builder.js'

export function addPlay(builder: Builder): void {
  const BundleInput = builder.inputType('BundleInput', {
    description: 'One side of a trade.',
    fields: (t) => ({
      items: t.stringList({
        required: true,
        defaultValue: [],
        description: 'As `Tradable.item` names them.',
      }),
      cash: t.field({ type: 'Money', required: true, defaultValue: 0, description: 'The money.' }),
    }),
  })

  builder.inputType('OfferInput', {
    description: 'A trade to propose.',
    fields: (t) => ({
      to: t.int({ required: true, description: 'The seat that may accept it.' }),
      give: t.field({ type: BundleInput, required: true, description: 'What you give.' }),
      take: t.field({ type: BundleInput, required: true, description: 'What you get.' }),
    }),
  })

  const ActionInput = builder.inputType('ActionInput', {
    description: "One of a decision's legal actions.",
    fields: (t) => ({
      kind: t.string({ required: true, description: 'Its kind.' }),
      target: t.string({ description: 'Its target, if it has one.' }),
      amount: t.field({ type: 'Money', description: 'An amount from its range, if it has one.' }),
      offer: t.field({ type: 'OfferInput', description: 'An offer, if it needs one.' }),
    }),
  })

  const PlayInput = builder.inputType('PlayInput', {
    description: 'An answer to a decision.',
    fields: (t) => ({
      gameId: t.id({ required: true, description: 'The game.' }),
      decisionId: t.id({ required: true, description: 'The decision, which must be your own.' }),
      action: t.field({ type: ActionInput, required: true, description: 'What you do.' }),
    }),
  })

  const ResignInput = builder.inputType('ResignInput', {
    description: 'A game to give up.',
    fields: (t) => ({ gameId: t.id({ required: true, description: 'The game.' }) }),
  })

  builder.objectType('PlayResult', {
    description: 'A move that has been stored.',
    fields: (t) => ({
      move: t.expose('move', { type: 'Move', description: 'The move; for a repeat, the original one.' }),
      game: t.expose('game', { type: 'Game', description: 'The game as it is now.' }),
    }),
  })

  builder.mutationFields((t) => ({
    play: t.field({
      type: 'PlayResult',
      description: 'Answers a decision. Sending the same answer again changes nothing, however late.',
      args: { input: t.arg({ type: PlayInput, required: true, description: 'The answer.' }) },
      resolve: async (_, { input }, context) => play(context.games, await context.caller(), input),
    }),
    resign: t.field({
      type: 'Game',
      description: 'Gives up, at any moment of play. Resigning again changes nothing.',
      args: { input: t.arg({ type: ResignInput, required: true, description: 'Which game.' }) },
      resolve: async (_, { input }, context) => resign(context.games, await context.caller(), input),
    }),
  }))
}
