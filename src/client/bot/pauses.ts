import { mutation } from '../fields.js'
import { hasCode, type Session } from './session.js'

export const PAUSE_VOTES = 'id mySeat seats { eliminated pauseDays }'

export interface PauseVotes {
  readonly id: string
  readonly mySeat: number | null
  readonly seats: readonly { readonly eliminated: boolean; readonly pauseDays: number | null }[]
}

/** Agrees to a pause that someone has asked for, since none begins without the bot's vote. */
export async function agreeToPause(
  session: Session,
  { id: gameId, mySeat, seats }: PauseVotes,
): Promise<void> {
  const mine = seats[mySeat ?? -1]
  const asked = seats.flatMap(({ pauseDays }) => pauseDays ?? [])
  if (asked.length === 0 || !mine || mine.eliminated || mine.pauseDays !== null) return
  try {
    await session.sendOnce(mutation('pauseGame', 'id'), { input: { gameId, days: Math.min(...asked) } })
    session.log(`Agreed to a pause in game ${gameId}.`)
  } catch (error) {
    // The game has ended meanwhile.
    if (!hasCode(error, 'ILLEGAL_ACTION')) throw error
  }
}
