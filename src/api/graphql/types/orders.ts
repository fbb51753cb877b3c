import type { Errand } from '../../../rules/bots/orders.js'
import { carryOn, setOrders } from '../../../features/games/automatic/orders.js'
import type { LapseView, OrdersView } from '../../../features/games/views/orders.js'
import type { Builder } from '../builder.js'
import type { LimitTypes } from '../derive/limits.js'
import { tagged } from '../derive/titles.js'
import type { Enums } from './enums.js'

const MAX_TURNS =
  'How many of your turns `ASSIST` and `LIMITS` play after you last moved or called `carryOn`.'
const STOP = 'Whether you are to be asked before your next roll. Rolling clears it.'
const QUEUE = 'What to do before your next roll, in order, under any preset.'

export function addOrders(builder: Builder, { OrdersPreset }: Enums, limits: LimitTypes): void {
  const QueuedOffer = builder
    .objectRef<Extract<Errand, { kind: 'offer' }>['offer']>('QueuedOffer')
    .implement({
      description: 'A trade that is to be proposed.',
      fields: (t) => ({
        to: t.exposeInt('to', { description: 'The seat that may accept it.' }),
        give: t.expose('give', { type: 'Bundle', description: 'What you give.' }),
        take: t.expose('take', { type: 'Bundle', description: 'What you get.' }),
      }),
    })

  const Errand = builder.objectRef<Errand>('Errand').implement({
    description: 'A building or an offer that waits for your next turn.',
    fields: (t) => ({
      build: t.int({
        nullable: true,
        description: 'The cell to put one building on.',
        resolve: (errand) => (errand.kind === 'build' ? errand.cell : null),
      }),
      offer: t.field({
        type: QueuedOffer,
        nullable: true,
        description: 'The trade to propose.',
        resolve: (errand) => (errand.kind === 'offer' ? errand.offer : null),
      }),
    }),
  })

  const Lapse = builder.objectRef<LapseView>('Lapse').implement({
    description: 'An errand that no longer applied when its time came.',
    fields: (t) => ({
      errand: t.expose('errand', { type: Errand, description: 'What was queued.' }),
      reason: t.exposeString('reason', { description: '`cannotBuild`, `cannotOffer` or `offerOutdated`.' }),
      text: t.string({ description: "Why, in the reader's language.", resolve: ({ text }) => text() }),
    }),
  })

  const Orders = builder.objectRef<OrdersView>('Orders').implement({
    description: 'What the server does for you. Nobody else sees it.',
    fields: (t) => ({
      preset: t.expose('preset', { type: OrdersPreset, description: 'How much it does.' }),
      limits: t.field({
        type: limits.OrderLimits,
        description: 'What `LIMITS` may do.',
        resolve: ({ title, limits }) => tagged(title.orders.limits, limits as object),
      }),
      maxTurns: t.exposeInt('maxTurns', { description: MAX_TURNS }),
      turnsLeft: t.exposeInt('turnsLeft', {
        nullable: true,
        description: 'How many of those are left; null under other presets.',
      }),
      stopBeforeRoll: t.exposeBoolean('stopBeforeRoll', { description: STOP }),
      queue: t.expose('queue', { type: [Errand], description: QUEUE }),
      lapsed: t.expose('lapsed', { type: [Lapse], description: 'What lapsed since the queue was last set.' }),
    }),
  })

  builder.objectField('Game', 'myOrders', (t) =>
    t.expose('orders', {
      type: Orders,
      nullable: true,
      description: "The reader's standing orders; null for a spectator.",
    }),
  )

  const ErrandInput = builder.inputType('ErrandInput', {
    description: 'Either a building or an offer.',
    fields: (t) => ({
      build: t.int({ description: 'The cell to put one building on.' }),
      offer: t.field({ type: 'OfferInput', description: 'The trade to propose.' }),
    }),
  })

  const SetOrdersInput = builder.inputType('SetOrdersInput', {
    description: 'Changes to your standing orders. What is left out stays as it is.',
    fields: (t) => ({
      gameId: t.id({ required: true, description: 'The game.' }),
      preset: t.field({ type: OrdersPreset, description: 'How much the server does for you.' }),
      maxTurns: t.int({ description: `${MAX_TURNS} From 1 to 1,000.` }),
      stopBeforeRoll: t.boolean({ description: STOP }),
      queue: t.field({
        type: [ErrandInput],
        description: `${QUEUE} Up to 30; it replaces the earlier queue.`,
      }),
      ...limits.byTitle(t),
    }),
  })

  const CarryOnInput = builder.inputType('CarryOnInput', {
    description: 'A game that you have seen.',
    fields: (t) => ({ gameId: t.id({ required: true, description: 'The game.' }) }),
  })

  builder.mutationFields((t) => ({
    setOrders: t.field({
      type: 'Game',
      description: 'Changes your standing orders. They act at once on a decision that is open.',
      args: { input: t.arg({ type: SetOrdersInput, required: true, description: 'What to change.' }) },
      resolve: async (_, { input }, context) => setOrders(context.games, await context.caller(), input),
    }),
    carryOn: t.field({
      type: 'Game',
      description:
        'Says that you have seen the game: your orders may go on, and a stand-in leaves your seat.',
      args: { input: t.arg({ type: CarryOnInput, required: true, description: 'Which game.' }) },
      resolve: async (_, { input }, context) => carryOn(context.games, await context.caller(), input),
    }),
  }))
}
