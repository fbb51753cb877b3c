import type { TransactionSql } from 'postgres'
import { type Game, peopleOf } from './game.js'
import type { Games } from './games.js'

declare module '../../operations/feature.js' {
  interface Feature {
    /** Called exactly once for each game that ends with a ranking, with the rows of its players in `users` locked. */
    readonly onGameFinished?: (tx: TransactionSql, game: Game) => Promise<void>
  }
}

/** Marks a finished game as settled, and runs the features' `onGameFinished` in the same transaction. */
export async function settleGame({ db, features }: Games, game: Game): Promise<void> {
  const userIds = peopleOf(game.record).map(({ id }) => id)
  await db.sql.begin(async (tx) => {
    // The lock makes games with a player in common take turns, and makes a deletion of that player wait.
    await tx`SELECT FROM users WHERE id = ANY (${userIds}::uuid[]) AND deleted_at IS NULL ORDER BY id FOR NO KEY UPDATE`
    const marked =
      await tx`UPDATE games SET due_at = NULL WHERE id = ${game.record.id} AND due_at IS NOT NULL`
    if (marked.count > 0) for (const { onGameFinished } of features) await onGameFinished?.(tx, game)
  })
}
