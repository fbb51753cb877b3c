import type { TransactionSql } from 'postgres'
import type { Sql } from '../../../infra/database/connect.js'
import { AGENDA_VERSION } from '../../../rules/engine/position.js'
import type { GameRecord } from './game-record.js'
import { columnName, defineRowSet } from './row-set.js'
import { upsertSeats } from './seats.js'

/** What the creator of a game chooses. */
export type Terms = Pick<
  GameRecord,
  | 'name'
  | 'title'
  | 'seatCount'
  | 'bots'
  | 'botLevel'
  | 'options'
  | 'clock'
  | 'preset'
  | 'visibility'
  | 'rated'
>

export interface NewGame extends Terms, Pick<GameRecord, 'id' | 'invite' | 'seed' | 'createdAt' | 'seats'> {
  readonly creatorId: string
  readonly idempotencyKey?: string | null
  readonly rematchOf?: string
  readonly organiserId?: string
  readonly leagueId?: string
}

const GAME_COLUMNS = {
  id: 'uuid',
  name: 'text',
  title: 'text',
  options: 'json',
  seatCount: 'int',
  bots: 'int',
  botLevel: 'bot_level',
  clock: 'json',
  preset: 'orders_preset',
  visibility: 'visibility',
  rated: 'bool',
  invite: 'text',
  seed: 'text',
  creatorId: 'uuid',
  createdAt: 'timestamptz',
  idempotencyKey: 'text',
  rematchOf: 'uuid',
  organiserId: 'uuid',
  leagueId: 'uuid',
} satisfies Record<Exclude<keyof NewGame, 'seats'>, string>

const gameRows = defineRowSet(GAME_COLUMNS)

/** Stores an open game with its seats. It gives false, and stores nothing, if its creator has used the key before. */
export async function insertGame(sql: Sql | TransactionSql, game: NewGame): Promise<boolean> {
  const inserted = await sql`
    WITH head AS (
      INSERT INTO games (${sql.unsafe(Object.keys(GAME_COLUMNS).map(columnName).join(', '))}, writer_version)
      SELECT *, ${AGENDA_VERSION}::int FROM ${gameRows(sql, [game])} AS game
      ON CONFLICT (creator_id, idempotency_key) DO NOTHING RETURNING id
    ), seated AS (${upsertSeats(sql, [game])})
    SELECT FROM head`
  return inserted.count > 0
}
