import type { Caller } from '../../common/caller.js'
import { Refusal } from '../../common/refusal.js'
import { upperSnake } from '../../common/spelling.js'
import { commitmentTo } from '../../engine/dice.js'
import { readMoves } from '../../store/log.js'
import { admit, isOver } from '../game.js'
import type { Games } from '../games.js'
import { readRecord } from '../read.js'
import { nameOf } from '../seating.js'
import type { GameExport } from './record.js'

/** Nothing is folded, so even a game that the engine cannot load has its export. */
export async function exportGame(games: Games, { user, language }: Caller, id: string): Promise<GameExport> {
  const record = await readRecord(games, id)
  admit(record, user)
  const { seed, salts } = record
  if (!isOver(record)) {
    throw new Refusal('FORBIDDEN', 'A game can be exported only once it is over.')
  }
  const moves = await readMoves(games.db.sql, id, 1, record.seq)
  return {
    format: 1,
    title: upperSnake(record.title),
    ...(record.seq === 0 && { calledOff: true }),
    options: { ...record.options },
    seats: record.seats.map((seat) => ({ index: seat.index, name: nameOf(seat, language) })),
    fairness: { commitment: commitmentTo(seed), seed, salts },
    moves: moves.map(({ seq, at, rules, seat, source, action, events }) => ({
      seq,
      at: at.toISOString(),
      rules,
      seat,
      source,
      action,
      events,
    })),
  }
}
