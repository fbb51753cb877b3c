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

/** Takes a seat's decisions back from its standing orders, and from the stand-in that came while the bot was down. */
export async function takeControl(
  session: Session,
  { id: gameId, status, mySeat, myOrders, seats }: Control,
): Promise<void> {
  if (mySeat === null || (status !== 'OPEN' && status !== 'ACTIVE')) return
  // Orders first: once the stand-in has left, they would play at once.
  if (myOrders?.preset !== 'MANUAL' && !session.options.keepOrders)
    await session.send(mutation('setOrders', 'id'), { input: { gameId, preset: 'MANUAL' } })
  if (seats[mySeat]?.standIn) await session.send(mutation('carryOn', 'id'), { input: { gameId } })
}
