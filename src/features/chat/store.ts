import type { TransactionSql } from 'postgres'
import type { z } from 'zod'
import type { Sql } from '../../infra/database/connect.js'
import { column, loader, type Range, wantedRanges } from '../../infra/database/loader.js'
import type { User } from '../../operations/caller.js'
import { dateTime, id, object, text, whole } from '../../operations/fields.js'
import { blockExists } from '../accounts/blocks.js'
import { USER_AS_JSON, userShape } from '../accounts/users.js'
import type { Games } from '../games/games.js'
import { raiseVersions } from '../games/store/change.js'

export const chatMessage = object('ChatMessage', "What a player wrote in a game's chat.", {
  id: id('It never changes.'),
  number: whole('From 1 within its game. It is also its cursor.'),
  author: userShape.describe('Who wrote it.'),
  text: text('Plain text, never markup.'),
  seq: whole("The game's last move when it was written."),
  at: dateTime('When it was written.'),
})

export type ChatMessage = z.output<typeof chatMessage>

export async function insertMessage(
  tx: TransactionSql,
  gameId: string,
  message: ChatMessage,
  key: string | null,
): Promise<void> {
  const { id, number, author, text, seq, at } = message
  await tx`
    INSERT INTO chat_messages (id, game_id, number, user_id, text, seq, at, idempotency_key)
    VALUES (${id}, ${gameId}, ${number}, ${author.id}, ${text}, ${seq}, ${at}, ${key})`
}

export async function readMessageByKey(
  sql: Sql,
  gameId: string,
  author: User,
  key: string,
): Promise<ChatMessage | undefined> {
  const [row] = await sql<Omit<ChatMessage, 'author'>[]>`
    SELECT id, number, text, seq, at FROM chat_messages
    WHERE game_id = ${gameId} AND user_id = ${author.id} AND idempotency_key = ${key}`
  return row && { ...row, author }
}

/** Raises each game's count of messages to its last message. It is never lowered: deleted messages keep their numbers. */
export async function rebuildMessageCounts({ db }: Games): Promise<void> {
  await db.sql.begin(async (tx) => {
    const last = tx`(SELECT max(number) FROM chat_messages WHERE game_id = games.id)`
    const behind = await raiseVersions(tx, tx`last_message < ${last}`)
    await tx`UPDATE games SET last_message = ${last} WHERE id = ANY (${behind.map(({ id }) => id)}::uuid[])`
  })
}

interface Reading extends Range {
  /** The messages of people whom this user blocks are left out. */
  readonly readerId?: string | undefined
  /** Whether the reader sees them, so that a mention among them is no longer unread. */
  readonly isLook?: boolean
}

export const readMessages = loader<Reading, ChatMessage>((sql, readings) => {
  const readers = readings.map(({ readerId = null, isLook }) => ({
    id: readerId,
    looker: isLook ? readerId : null,
  }))
  return sql`
    WITH reading AS (
      SELECT * FROM ${wantedRanges(sql, readings)}
        JOIN unnest(${column(sql, readers, 'id', 'uuid')}, ${column(sql, readers, 'looker', 'uuid')})
          WITH ORDINALITY AS readers (reader, looker, n) USING (n)
    ), looked AS (
      DELETE FROM mentions USING reading WHERE user_id = looker AND game_id = game AND number <= last
    )
    SELECT n, message.* FROM reading, LATERAL (
      SELECT chat_messages.id, number, ${sql.unsafe(USER_AS_JSON)} AS author, text, seq, at
      FROM chat_messages JOIN users ON users.id = user_id
      WHERE game_id = game AND number BETWEEN first AND last AND NOT ${blockExists(sql, sql`reader`, sql`users.id`)}
      ORDER BY number
    ) AS message ORDER BY n, number`
})
