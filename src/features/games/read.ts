import { z } from 'zod'
import { WORK } from '../../operations/budget.js'
import type { Caller } from '../../operations/caller.js'
import { type GameRecord, readGame } from './store/game-record.js'
import { noSuchGame } from './game.js'
import type { Games } from './games.js'
import { GameView } from './views/game.js'

export async function viewGame(games: Games, caller: Caller, id: string): Promise<GameView> {
  // The price is that of a game that is not cached, so that a query is accepted or not whatever the cache holds.
  caller.budget?.spend(WORK.game)
  return new GameView(games, await games.load(id, caller.budget), caller)
}

/** A game without its position, for what must work even when its title or its log is broken. */
export async function readRecord({ db }: Games, id: string): Promise<GameRecord> {
  const record = z.guid().safeParse(id).success && (await readGame(db.sql, id))
  if (!record) throw noSuchGame()
  return record
}
