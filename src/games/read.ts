import { z } from 'zod'
import type { Caller } from '../common/caller.js'
import { type GameRecord, readGame } from '../store/game-record.js'
import { noSuchGame } from './game.js'
import type { Games } from './games.js'
import { GameView } from './views/game.js'

export async function viewGame(games: Games, caller: Caller, id: string): Promise<GameView> {
  return new GameView(games, await games.load(id), caller)
}

/** A game without its position, for what must work even when its title or its log is broken. */
export async function readRecord({ db }: Games, id: string): Promise<GameRecord> {
  const record = z.guid().safeParse(id).success && (await readGame(db.sql, id))
  if (!record) throw noSuchGame()
  return record
}
