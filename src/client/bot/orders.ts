import { mutation } from '../fields.js'
import type { Session } from './session.js'

export const CONTROL = 'id status mySeat myOrders { preset } seats { standIn }'

export interface Control {
  readonly id: string
  readonly status: string
  readonly mySeat: number | null
  readonly myOrders: { readonly preset: string } | null
  readonly seats: readonly { readonly standIn: boolean }[]
}

/** Whether the account has a seat in it, and it is not over. */
export function isGoing(game: Control | null): boolean {
  return game !== null && game.mySeat !== null && (game.status === 'OPEN' || game.status === 'ACTIVE')
}

/** Takes a seat's decisions back from its standing orders, and from the stand-in that came while the bot was down. */
export async function takeControl(session: Session, game: Control): Promise<void> {
  if (!isGoing(game)) return
  const { id: gameId, mySeat, myOrders, seats } = game
  // Orders first: once the stand-in has left, they would play at once.
  if (myOrders?.preset !== 'MANUAL' && !session.options.keepOrders)
    await session.send(mutation('setOrders', 'id'), { input: { gameId, preset: 'MANUAL' } })
  if (seats[mySeat ?? -1]?.standIn) await session.send(mutation('carryOn', 'id'), { input: { gameId } })
}
