import type { TransactionSql } from 'postgres'
import { raiseVersions } from './store/change.js'
import { EXPIRIES_BEFORE_A_STAND_IN } from './store/game-record.js'

/** Gives a user's seats in all unfinished games to stand-ins, and has a worker make the moves that they owe. */
export async function seatStandIns(tx: TransactionSql, userId: string, now: Date): Promise<void> {
  const games = await raiseVersions(
    tx,
    tx`status IN ('OPEN', 'ACTIVE') AND id IN (SELECT game_id FROM seats WHERE user_id = ${userId})`,
  )
  const inThem = tx`game_id = ANY (${games.map(({ id }) => id)}::uuid[])`
  await tx`
    UPDATE seats SET expiries = ${EXPIRIES_BEFORE_A_STAND_IN}, pause_days = NULL WHERE user_id = ${userId} AND ${inThem}`
  await tx`UPDATE decisions SET due_at = least(due_at, ${now}) WHERE ${inThem}`
}

/** Gives a user back their seats in open games. In a running one, they take over by moving or by `carryOn`. */
export async function returnOpenSeats(tx: TransactionSql, userId: string): Promise<void> {
  const games = await raiseVersions(
    tx,
    tx`status = 'OPEN' AND id IN (SELECT game_id FROM seats WHERE user_id = ${userId} AND expiries > 0)`,
  )
  await tx`UPDATE seats SET expiries = 0 WHERE user_id = ${userId} AND game_id = ANY (${games.map(({ id }) => id)}::uuid[])`
}
