import type { z } from 'zod'
import type { Errand } from '../../rules/bots/orders.js'
import { upperSnake } from '../../operations/spelling.js'
import type { Offer } from '../../rules/engine/action.js'
import { viewBoard, viewDecks } from '../../features/games/views/components.js'
import type { GameView } from '../../features/games/views/game.js'
import type { MomentView } from '../../features/games/views/moment.js'
import type { MoveView } from '../../features/games/views/move.js'
import type { OrdersView } from '../../features/games/views/orders.js'
import type { Localiser } from '../../features/games/views/context.js'
import type { Fields } from './route.js'
import type { components } from './schemas/components.js'
import type { TitleSchemas } from './schemas/titles.js'

/* Replies are made of views alone, which hold nothing that their reader may not see. */

type Shown<Name extends 'summary' | 'game' | 'moment' | 'move'> = Fields<z.input<TitleSchemas[Name]>>

export function showSummary(game: GameView): Shown<'summary'> {
  const { facts, title, options, seat, question, deadline, expiresAt, pausedUntil } = game
  const { seq, circle, seats, ending } = game.now
  const mine = { mySeat: seat, awaitsMe: question !== null, myDeadline: deadline }
  return {
    ...facts,
    title: upperSnake(title.id),
    options,
    expiresAt,
    pausedUntil,
    ...mine,
    seq,
    circle,
    ending,
    seats,
  }
}

export function showGame(game: GameView): Shown<'game'> {
  const { invite, invitees, decisions, orders, fairness, now } = game
  const myOrders = orders && showOrders(orders)
  return { ...showSummary(game), invite, invitees, state: now.state, decisions, myOrders, fairness }
}

export function showMoment({ seq, circle, seats, ending, state }: MomentView): Shown<'moment'> {
  return { seq, circle, seats, ending, state }
}

export function showMove(move: MoveView): Shown<'move'> {
  return { ...move, events: move.events.map(({ fields, text }) => ({ ...fields, text })) }
}

export function showComponents(localiser: Localiser): Fields<z.input<typeof components>> {
  return { board: viewBoard(localiser), decks: viewDecks(localiser) }
}

function showOrders(orders: OrdersView): Shown<'game'>['myOrders'] {
  const { preset, limits, maxTurns, turnsLeft, stopBeforeRoll } = orders
  const lapsed = orders.lapsed.map((lapse) => ({ ...lapse, errand: showErrand(lapse.errand) }))
  return { preset, limits, maxTurns, turnsLeft, stopBeforeRoll, queue: orders.queue.map(showErrand), lapsed }
}

/** In the form in which it is queued. */
function showErrand(errand: Errand): { build: number } | { offer: Offer } {
  return errand.kind === 'build' ? { build: errand.cell } : { offer: errand.offer }
}
