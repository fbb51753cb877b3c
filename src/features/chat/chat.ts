import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import { type Caller, signedIn, type User } from '../../operations/caller.js'
import { parseInput } from '../../operations/input.js'
import { nameKey } from '../accounts/name-key.js'
import type { Rate } from '../../infra/limits/quotas.js'
import { addMessage, type ChatMessage } from './store.js'
import { admitPlayer, peopleOf } from '../games/game.js'
import type { Games } from '../games/games.js'

export const MAX_MESSAGE_LENGTH = 2_000
const CHATTING: Rate = { of: 'chat messages', most: 60, seconds: 60 }
const MENTION_SIGN = /(?<![\p{L}\p{N}])@/gu
const WORD_GOES_ON = /^[\p{L}\p{M}\p{N}_]/u

export const sendMessageInput = z.object({
  gameId: z.string(),
  text: z
    .string()
    .trim()
    .min(1)
    .max(MAX_MESSAGE_LENGTH)
    .regex(/^(?:[^\p{Cc}\p{Cs}]|[\t\r\n])*$/u, 'must be well-formed text without control characters'),
})

/** Writes in a game's chat, before, during or after play, and tells the fellow players whom it mentions. */
export async function sendMessage(games: Games, caller: Caller, input: unknown): Promise<ChatMessage> {
  const author = signedIn(caller)
  const { gameId, text } = parseInput(sendMessageInput, input)
  const { record } = await games.load(gameId)
  admitPlayer(record, author)
  await games.quotas.spend(CHATTING, author.id)

  const id = randomUUID()
  const at = games.clock()
  const data = { gameId, messageId: id, from: author.name, text }
  const notices = mentionedIn(text, peopleOf(record))
    .filter((user) => user.id !== author.id)
    .map((user) => ({ type: 'chat.mention', userId: user.id, data, at }))
  const message = await addMessage(games.db.sql, gameId, { id, author, text, at }, notices)
  games.pubsub.publish(gameId)
  return message
}

/** Names may hold spaces, so each "@" goes to the longest one that follows it whole. */
function mentionedIn(text: string, people: readonly User[]): User[] {
  const folded = nameKey(text)
  const names = people
    .map((user) => ({ user, key: nameKey(user.name) }))
    .sort((a, b) => b.key.length - a.key.length)
  const mentioned = [...folded.matchAll(MENTION_SIGN)].flatMap(({ index }) => {
    const rest = folded.slice(index + 1)
    return (
      names.find(({ key }) => rest.startsWith(key) && !WORD_GOES_ON.test(rest.slice(key.length)))?.user ?? []
    )
  })
  return [...new Set(mentioned)]
}
