import type { TransactionSql } from 'postgres'
import type { z } from 'zod'
import { loader, type Range, wantedRanges } from '../../infra/database/loader.js'
import { dateTime, id, object, text, whole } from '../../operations/fields.js'
import { userShape } from '../accounts/users.js'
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

export async function insertMessage(tx: TransactionSql, gameId: string, message: ChatMessage): Promise<void> {
  const { id, number, author, text, seq, at } = message
  await tx`
    INSERT INTO chat_messages (id, game_id, number, user_id, text, seq, at)
    VALUES (${id}, ${gameId}, ${number}, ${author.id}, ${text}, ${seq}, ${at})`
}

/** Raises each game's count of messages to its last message. It is never lowered: deleted messages keep their numbers. */
export async function rebuildMessageCounts({ db }: Games): Promise<void> {
  await db.sql.begin(async (tx) => {
    const last = tx`(SELECT max(number) FROM chat_messages WHERE game_id = games.id)`
    const behind = await raiseVersions(tx, tx`last_message < ${last}`)
    await tx`UPDATE games SET last_message = ${last} WHERE id = ANY (${behind.map(({ id }) => id)}::uuid[])`
  })
}

export const readMessages = loader<Range, ChatMessage>(
  (sql, ranges) => sql`
    SELECT n, message.* FROM ${wantedRanges(sql, ranges)}, LATERAL (
      SELECT chat_messages.id, number, json_build_object('id', user_id, 'name', name) AS author, text, seq, at
      FROM chat_messages JOIN users ON users.id = user_id
      WHERE game_id = game AND number BETWEEN first AND last ORDER BY number
    ) AS message ORDER BY n, number`,
)
