import type { TransactionSql } from 'postgres'
import { secondsAfter } from '../../infra/clock.js'
import { insertOutboxEvent } from '../../infra/database/outbox.js'
import type { User } from '../../operations/caller.js'
import { blockExists } from '../accounts/blocks.js'
import { nameKey, searchKey } from '../accounts/name-key.js'
import { peopleOf, seatOf } from '../games/game.js'
import type { GameRecord } from '../games/store/game-record.js'
import { chatMention } from './notices.js'
import type { ChatMessage } from './store.js'

const QUIET_SECONDS = 15 * 60
const MENTION_SIGN = /(?<![\p{L}\p{N}])@/gu
const WORD_GOES_ON = /^[\p{L}\p{M}\p{N}_]/u

/**
 * Tells the players whom a message mentions. Someone who was told of a mention in this game is told of no other by that
 * author until they read it, write, mark later moves as seen, or 15 minutes pass.
 */
export async function storeMentions(
  tx: TransactionSql,
  record: GameRecord,
  message: ChatMessage,
): Promise<void> {
  const { id: messageId, number, author, text, at } = message
  await tx`DELETE FROM mentions WHERE user_id = ${author.id} AND game_id = ${record.id}`
  for (const user of mentionedIn(text, peopleOf(record))) {
    if (user.id === author.id) continue
    const seenSeq = record.seats[seatOf(record, user) ?? -1]?.seenSeq ?? 0
    const told = await tx`
      INSERT INTO mentions (user_id, game_id, author_id, number, seen_seq, at)
      SELECT id, ${record.id}::uuid, ${author.id}::uuid, ${number}::int, ${seenSeq}::int, ${at}::timestamptz FROM users
      WHERE id = ${user.id} AND deleted_at IS NULL AND NOT ${blockExists(tx, user.id, author.id)}
      ON CONFLICT (user_id, game_id, author_id) DO UPDATE
      SET number = excluded.number, seen_seq = excluded.seen_seq, at = excluded.at
      WHERE mentions.at <= ${secondsAfter(at, -QUIET_SECONDS)} OR mentions.seen_seq < excluded.seen_seq`
    if (told.count === 0) continue
    await insertOutboxEvent(
      tx,
      chatMention(user.id, { gameId: record.id, messageId, from: author.name, text }, at),
    )
  }
}

/** Names may hold spaces, so each "@" goes to the longest one that follows it whole. */
function mentionedIn(text: string, people: readonly User[]): User[] {
  const [folded, typed] = [searchKey(text), nameKey(text)]
  const names = people
    .map((user) => ({ user, key: searchKey(user.name) }))
    .sort((a, b) => b.key.length - a.key.length)
  const mentioned = [...folded.matchAll(MENTION_SIGN)].flatMap(({ index }) => {
    const rest = folded.slice(index + 1)
    const fitting = names.filter(
      ({ key }) => rest.startsWith(key) && !WORD_GOES_ON.test(rest.slice(key.length)),
    )
    // Of two names that differ only by «е» and «ё», the one that was typed is meant.
    const exact = fitting.find(
      ({ user, key }) => key === fitting[0]?.key && typed.startsWith(nameKey(user.name), index + 1),
    )
    return (exact ?? fitting[0])?.user ?? []
  })
  return [...new Set(mentioned)]
}
