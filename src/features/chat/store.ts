import type { z } from 'zod'
import type { Sql } from '../../infra/database/connect.js'
import { loader, type Range, wantedRanges } from '../../infra/database/loader.js'
import { dateTime, id, object, text, whole } from '../../operations/fields.js'
import { required } from '../../rules/engine/state.js'
import { userShape } from '../accounts/users.js'
import type { OutboxEvent } from '../notifications/outbox.js'

export const chatMessage = object('ChatMessage', "What a player wrote in a game's chat.", {
  id: id('It never changes.'),
  number: whole('From 1 within its game. It is also its cursor.'),
  author: userShape.describe('Who wrote it.'),
  text: text('Plain text, never markup.'),
  seq: whole("The game's last move when it was written."),
  at: dateTime('When it was written.'),
})

export type ChatMessage = z.output<typeof chatMessage>

/** Stores a message together with the notices of those whom it mentions. */
export async function addMessage(
  sql: Sql,
  gameId: string,
  message: Omit<ChatMessage, 'number' | 'seq'>,
  notices: readonly OutboxEvent[],
): Promise<ChatMessage> {
  const { id, author, text, at } = message
  const [place] = await sql<Pick<ChatMessage, 'number' | 'seq'>[]>`
    WITH head AS (
      UPDATE games SET version = version + 1, last_message = last_message + 1 WHERE id = ${gameId}
      RETURNING id, last_message, seq
    ), mentioned AS (
      INSERT INTO outbox (type, user_id, data, at, due_at)
      SELECT notice.*, at FROM json_to_recordset(${JSON.stringify(notices)}::text::json)
        AS notice (type text, "userId" uuid, data json, at timestamptz)
    )
    INSERT INTO chat_messages (id, game_id, number, user_id, text, seq, at)
    SELECT ${id}, id, last_message, ${author.id}, ${text}, seq, ${at} FROM head
    RETURNING number, seq`
  return { ...message, ...required(place, 'game') }
}

export const readMessages = loader<Range, ChatMessage>(
  (sql, ranges) => sql`
    SELECT n, message.* FROM ${wantedRanges(sql, ranges)}, LATERAL (
      SELECT chat_messages.id, number, json_build_object('id', user_id, 'name', name) AS author, text, seq, at
      FROM chat_messages JOIN users ON users.id = user_id
      WHERE game_id = game AND number BETWEEN first AND last ORDER BY number
    ) AS message ORDER BY n, number`,
)
