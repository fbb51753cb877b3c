import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { object } from '../../../operations/fields.js'
import { defineInputFault } from '../../../operations/input-faults.js'
import { orElse } from '../../../operations/input.js'
import { defineOperation } from '../../../operations/operation.js'
import { defineRefusal } from '../../../operations/refusal.js'
import { camelCase, upperSnake } from '../../../operations/spelling.js'
import type { Errand, Orders } from '../../../rules/bots/orders.js'
import { offer } from '../../../rules/engine/offer.js'
import { titles } from '../../../rules/titles/index.js'
import { admitPlayer, type Game, isOver, seatAt } from '../game.js'
import { gameId, refuseOtherTitles } from '../inputs.js'
import { refusalFor } from '../objections.js'
import { changeAndView } from '../read.js'
import { gameOver, noSuchSeat } from '../refusals.js'
import { gameShape } from '../views/game.js'
import { ordersPreset } from '../views/orders.js'

const MAX_QUEUE_LENGTH = 30
const MAX_UNATTENDED_TURNS = 1_000

const BUILD_OR_OFFER = defineInputFault('BUILD_OR_OFFER', {
  en: 'must have exactly one of build, mortgage, redeem and offer',
  ru: 'должно содержать ровно одно из полей build, mortgage, redeem и offer',
})

const cannotBuildThere = defineRefusal(
  'INVALID_INPUT',
  'NOT_A_BUILDING_SITE',
  ({ cell }: { cell: number }) => ({
    en: `Nothing can be built on cell ${cell}, so it cannot be in the queue.`,
    ru: `На клетке ${cell} строить нельзя, поэтому её не поставить в очередь.`,
  }),
)

const cannotMortgageThat = defineRefusal(
  'INVALID_INPUT',
  'NOT_MORTGAGEABLE',
  ({ cell }: { cell: number }) => ({
    en: `Cell ${cell} can never be mortgaged or redeemed, so it cannot be in the queue.`,
    ru: `Клетку ${cell} нельзя ни заложить, ни выкупить, поэтому её не поставить в очередь.`,
  }),
)

const cellOrNull = orElse(z.int().min(0), null)

const errand = object('Errand', 'One of a building, a mortgage, a redemption and an offer.', {
  build: cellOrNull.describe('The cell to put one building on.'),
  mortgage: cellOrNull.describe('The cell to mortgage.'),
  redeem: cellOrNull.describe('The cell to redeem.'),
  offer: orElse(offer, null).describe('The trade to propose.'),
}).transform(({ offer, ...cells }, context): Errand => {
  const given: Errand[] = offer ? [{ kind: 'offer', offer }] : []
  for (const kind of ['build', 'mortgage', 'redeem'] as const) {
    const cell = cells[kind]
    if (cell !== null) given.push({ kind, cell })
  }
  if (given[0] && given.length === 1) return given[0]
  context.addIssue(BUILD_OR_OFFER)
  return z.NEVER
})

/** A field for each title's limits, named after the title. */
const limitFields: z.ZodRawShape = Object.fromEntries(
  titles.map(({ id, orders }) => [
    camelCase(id),
    orders.limits
      .nullish()
      .describe(`The limits for a game of ${upperSnake(id)}. They replace the earlier ones as a whole.`),
  ]),
)

export const setOrders = defineOperation({
  description:
    'Changes your standing orders. What is left out stays as it is. They act at once on a decision that is open.',
  scope: 'PLAY',
  route: 'PATCH /games/{gameId}/orders',
  input: {
    ...limitFields,
    gameId,
    preset: orElse(ordersPreset, null).describe('How much the server does for you.'),
    maxTurns: orElse(z.int().min(1).max(MAX_UNATTENDED_TURNS), null).describe(
      `How many of your turns \`ASSIST\` and \`LIMITS\` play unattended: from 1 to ${MAX_UNATTENDED_TURNS}.`,
    ),
    stopBeforeRoll: orElse(z.boolean(), null).describe(
      'Whether you are to be asked before your next roll. Changing to `AUTOPILOT` ends a stop that was set earlier.',
    ),
    queue: orElse(z.array(errand).max(MAX_QUEUE_LENGTH), null).describe(
      `What to do before your next roll, in order. Up to ${MAX_QUEUE_LENGTH}; it replaces the earlier queue.`,
    ),
  },
  output: gameShape,
  run: (call, input) =>
    changeAndView(call, input.gameId, (draft) => {
      const { index, orders: earlier } = seatAt(draft.record, admitPlayer(draft.record, call.user))
      if (isOver(draft.record)) throw gameOver()
      const endsStop =
        earlier.stopBeforeRoll && earlier.preset !== 'AUTOPILOT' && input.preset === 'AUTOPILOT'
      const orders: Orders = {
        ...earlier,
        preset: input.preset ?? earlier.preset,
        limits: limitsIn(draft, input) ?? earlier.limits,
        maxTurns: input.maxTurns ?? earlier.maxTurns,
        stopBeforeRoll: !endsStop && (input.stopBeforeRoll ?? earlier.stopBeforeRoll),
        queue: input.queue ? checkedQueue(draft, input.queue) : earlier.queue,
        lapsed: input.queue ? [] : earlier.lapsed,
      }
      if (!isDeepStrictEqual(orders, earlier)) draft.updateSeat(index, { orders, keptQuestion: null })
    }),
})

export const carryOn = defineOperation({
  description: 'Says that you have seen the game. Your orders may go on, and a stand-in leaves your seat.',
  scope: 'PLAY',
  route: 'POST /games/{gameId}/carry-on',
  input: { gameId },
  output: gameShape,
  run: (call, { gameId }) =>
    changeAndView(call, gameId, (draft) => {
      const seat = admitPlayer(draft.record, call.user)
      if (draft.record.status === 'ACTIVE') draft.markPresent(seat)
    }),
})

function limitsIn(game: Game, input: Readonly<Record<string, unknown>>): unknown {
  const { title, record } = game
  refuseOtherTitles(title, input)
  const limits = input[camelCase(title.id)]
  const objection = limits ? (title.orders.objection?.(limits, record.options) ?? null) : null
  if (objection !== null) throw refusalFor(objection, game)
  return limits
}

function checkedQueue({ title, record }: Game, queue: readonly Errand[]): readonly Errand[] {
  for (const each of queue) {
    if (each.kind === 'offer') {
      if (!(each.offer.to >= 0 && each.offer.to < record.seatCount)) throw noSuchSeat({ seat: each.offer.to })
    } else if (!title.orders.queue?.takes(each.kind, each.cell, record.options)) {
      throw (each.kind === 'build' ? cannotBuildThere : cannotMortgageThat)({ cell: each.cell })
    }
  }
  return queue
}
