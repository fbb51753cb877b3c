import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { type Errand, type Orders, PRESETS } from '../../../rules/bots/orders.js'
import { type Caller, signedIn } from '../../../operations/caller.js'
import { orElse, parseInput } from '../../../operations/input.js'
import { Refusal } from '../../../operations/refusal.js'
import { camelCase } from '../../../operations/spelling.js'
import { offerInput } from '../action-input.js'
import type { Draft } from '../draft.js'
import { admitPlayer, type Game, isOver, seatAt } from '../game.js'
import type { Games } from '../games.js'
import { GameView } from '../views/game.js'

const MAX_QUEUE_LENGTH = 30
const MAX_UNATTENDED_TURNS = 1_000

const errand = z
  .object({ build: orElse(z.int().min(0), null), offer: orElse(offerInput, null) })
  .transform(({ build, offer }, context): Errand => {
    if (build !== null && !offer) return { kind: 'build', cell: build }
    if (offer && build === null) return { kind: 'offer', offer }
    context.addIssue('must have either build or offer')
    return z.NEVER
  })

/** Limits come in a field named after the title. */
export const setOrdersInput = z.looseObject({
  gameId: z.string(),
  preset: orElse(z.enum(PRESETS), null),
  maxTurns: orElse(z.int().min(1).max(MAX_UNATTENDED_TURNS), null),
  stopBeforeRoll: orElse(z.boolean(), null),
  queue: orElse(z.array(errand).max(MAX_QUEUE_LENGTH), null),
})

/** Changes the orders that are named, and keeps the rest. They act at once on a decision that is open. */
export async function setOrders(games: Games, caller: Caller, input: unknown): Promise<GameView> {
  const user = signedIn(caller)
  const request = parseInput(setOrdersInput, input)
  const { game } = await games.change(request.gameId, (draft) => {
    const { index, orders: earlier } = seatAt(draft.record, admitPlayer(draft.record, user))
    if (isOver(draft.record)) throw new Refusal('ILLEGAL_ACTION', 'The game is over.')
    const orders: Orders = {
      preset: request.preset ?? earlier.preset,
      limits: limitsIn(games, draft, request) ?? earlier.limits,
      maxTurns: request.maxTurns ?? earlier.maxTurns,
      stopBeforeRoll: request.stopBeforeRoll ?? earlier.stopBeforeRoll,
      queue: request.queue ? onBoard(draft, request.queue) : earlier.queue,
      lapsed: request.queue ? [] : earlier.lapsed,
    }
    if (!isDeepStrictEqual(orders, earlier)) draft.updateSeat(index, { orders })
  })
  return new GameView(games, game, caller)
}

/** The player has seen the game: a stand-in leaves, and their orders may go on. */
export async function carryOn(games: Games, caller: Caller, input: unknown): Promise<GameView> {
  const user = signedIn(caller)
  const { game } = await games.change(
    parseInput(setOrdersInput.pick({ gameId: true }), input).gameId,
    (draft) => {
      const seat = admitPlayer(draft.record, user)
      if (draft.record.status === 'ACTIVE') draft.markPresent(seat)
    },
  )
  return new GameView(games, game, caller)
}

function limitsIn(
  { titles }: Games,
  { title, record }: Draft,
  request: Readonly<Record<string, unknown>>,
): unknown {
  const foreign = titles.find(({ id }) => id !== title.id && request[camelCase(id)])
  if (foreign)
    throw new Refusal('INVALID_INPUT', `${camelCase(foreign.id)}: these are another title's limits.`)

  const field = camelCase(title.id)
  if (!request[field]) return undefined
  const limits = parseInput(z.object({ [field]: title.orders.limits }), request)[field]
  const objection = title.orders.objection?.(limits, record.options) ?? null
  if (objection !== null) throw new Refusal('INVALID_INPUT', `${field}: ${objection}.`)
  return limits
}

function onBoard({ title, record }: Game, queue: readonly Errand[]): readonly Errand[] {
  const { cells } = title.components(record.options)
  for (const each of queue) {
    if (each.kind === 'build' && cells[each.cell]?.buildingPrice === undefined) {
      throw new Refusal('INVALID_INPUT', `queue: nothing can be built on cell ${each.cell}.`)
    }
    if (each.kind === 'offer' && !(each.offer.to >= 0 && each.offer.to < record.seatCount)) {
      throw new Refusal('INVALID_INPUT', `queue: this game has no seat ${each.offer.to}.`)
    }
  }
  return queue
}
