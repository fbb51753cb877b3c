import { randomBytes, randomUUID } from 'node:crypto'
import type { TransactionSql } from 'postgres'
import type { User } from '../../operations/caller.js'
import { required } from '../../rules/engine/state.js'
import type { Title } from '../../rules/engine/title.js'
import { advance } from './automatic/advance.js'
import type { Games } from './games.js'
import { newSeat } from './seating.js'
import { writeChanges } from './store/change.js'
import { readGame } from './store/game-record.js'
import { insertGame, type NewGame, type Terms } from './store/new-game.js'

/** The secret from which all of a game's dice and shuffles follow. */
export function randomSeed(): string {
  return randomBytes(32).toString('hex')
}

/** An open game with its creator in seat 0, ready to be stored. */
export function newGame(games: Games, title: Title, terms: Terms, creator: User): NewGame {
  return {
    ...terms,
    id: randomUUID(),
    invite: randomBytes(10).toString('hex'),
    seed: games.newSeed(),
    creatorId: creator.id,
    createdAt: games.clock(),
    seats: [newSeat(title, terms, 0, creator)],
  }
}

/**
 * Stores full games and makes their first moves, within the caller's transaction, so that nobody ever sees them open.
 * Their automatic moves are left to a worker.
 */
export async function startNewGames(
  games: Games,
  tx: TransactionSql,
  full: readonly NewGame[],
): Promise<void> {
  for (const game of full) await insertGame(tx, game)
  const records = await Promise.all(full.map(async ({ id }) => required(await readGame(tx, id), 'game')))
  const changes = records.map((record) => {
    const open = { record, title: games.titleOf(record), match: null }
    const { draft } = advance(
      open,
      games.clock(),
      games.features,
      (each) => each.start(),
      () => 0,
    )
    return required(draft.finish(), 'start').change
  })
  await writeChanges(tx, changes, 'wait')
  for (const write of changes.flatMap(({ extraWrites }) => extraWrites)) await write(tx)
}
