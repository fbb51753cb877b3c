import { mutation, USER } from '../fields.js'
import { randomKey } from '../random-key.js'
import type { Invitation } from './options.js'
import { hasCode, type Session } from './session.js'

export const INVITATION = `id title { id } seatCount seats { user { ${USER} } }`

/** Joins a game or declines it, and tells whether it joined. */
export async function answerInvitation(session: Session, invitation: Invitation): Promise<boolean> {
  const { accept = () => true, keepOrders } = session.options
  const { id: gameId, title, seats } = invitation
  const names = seats.flatMap(({ user }) => user?.name ?? []).join(', ')
  const game = `game ${gameId} of ${title.id}${names && ` with ${names}`}`
  if (await accept(invitation)) {
    // Orders go with the join, since it may start the game, and the host's choice would then play at once.
    const input = { gameId, salt: randomKey(), orders: keepOrders ? undefined : 'MANUAL' }
    try {
      await session.send(mutation('joinGame', 'id'), { input })
      session.log(`Joined ${game}.`)
      return true
    } catch (error) {
      if (!hasCode(error, 'ILLEGAL_ACTION', 'FORBIDDEN', 'NOT_FOUND')) throw error
      session.warn(`Could not join ${game}: ${error.message}`)
    }
  } else {
    session.log(`Declined ${game}.`)
  }
  await session.send(mutation('declineInvitation'), { input: { gameId } })
  return false
}
