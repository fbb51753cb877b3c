import { expect, vi } from 'vitest'
import { readReviewedMoves } from '../../../src/features/review/store.js'
import { reviewGame } from '../../../src/rules/review/review.js'
import { manager } from '../../support/variants.js'
import { PATIENTLY } from './run-settings.js'

/** Longer games are not reviewed again here, since that would take as long as it took the workers. */
const MAX_MOVES_REVIEWED_AGAIN = 20

/** Every finished game, and no other, has one review, which is not due again. Gives their number. */
export async function checkReviews(sql, games) {
  const finished = games.filter(({ record }) => record.status === 'FINISHED')
  // The API would ask for a review that is missing, and so hide its loss.
  const requested = await sql`SELECT game_id AS id FROM reviews`
  expect(requested.map(({ id }) => id).sort(), 'reviews').toEqual(finished.map(({ id }) => id).sort())

  // A dead worker's claim on a review lasts for minutes.
  await sql`UPDATE reviews SET due_at = now() WHERE due_at > now() AND body IS NULL`
  await vi.waitFor(async () => {
    const waiting = await sql`SELECT game_id FROM reviews WHERE body IS NULL OR due_at IS NOT NULL`
    expect([...waiting], 'reviews to be made').toEqual([])
  }, PATIENTLY)

  for (const { id, record } of finished.filter(({ log }) => log.length <= MAX_MOVES_REVIEWED_AGAIN)) {
    const game = { title: manager, options: record.options, seats: record.seatCount, length: record.seq }
    const review = await reviewGame(game, readReviewedMoves(sql, id, record.seq))
    const [{ body }] = await sql`SELECT body FROM reviews WHERE game_id = ${id}`
    expect(body, 'a review of the log').toEqual(JSON.parse(JSON.stringify(review)))
  }
  return finished.length
}
