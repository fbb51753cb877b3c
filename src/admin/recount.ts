import type { Sql } from '../store/connect.js'
import { countMoves } from './move-counts.js'

/** Remakes all that the dashboard keeps, from the log and the games. A server may be running meanwhile. */
export async function recount(sql: Sql, now: Date): Promise<void> {
  await sql.begin(async (tx) => {
    await tx`LOCK moves_counted IN EXCLUSIVE MODE`
    await tx`DELETE FROM moves_counted`
    await tx`DELETE FROM move_counts`
  })
  await countMoves(sql, now)
}
