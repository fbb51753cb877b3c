import { randomUUID } from 'node:crypto'
import { defineRate } from '../../infra/limits/quotas.js'
import { WORK } from '../../operations/budget.js'
import type { User } from '../../operations/caller.js'
import { paragraph } from '../../operations/input.js'
import { defineOperation } from '../../operations/operation.js'
import { numberedPage, numberedPaging, pageOf } from '../../operations/paging.js'
import { nameKey } from '../accounts/name-key.js'
import { admitPlayer, peopleOf } from '../games/game.js'
import { gameId } from '../games/inputs.js'
import { game } from '../games/read.js'
import { chatMention } from './notices.js'
import { chatMessage, insertMessage, readMessages } from './store.js'

export const MAX_MESSAGE_LENGTH = 2_000
const CHATTING = defineRate('TOO_MANY_CHAT_MESSAGES', {
  max: 60,
  seconds: 60,
  of: { en: 'chat messages', ru: 'сообщений в чате' },
})
const MENTION_SIGN = /(?<![\p{L}\p{N}])@/gu
const WORD_GOES_ON = /^[\p{L}\p{M}\p{N}_]/u

export const chat = defineOperation({
  description: "Lists a game's chat, earliest first. All who see the game may read it.",
  scope: 'NONE',
  route: 'GET /games/{id}/chat',
  parent: game,
  input: numberedPaging,
  output: pageOf(
    'ChatMessage',
    'A page of chat, earliest first. Messages of deleted accounts leave it short.',
    chatMessage,
  ),
  run: ({ db, caller }, window, { id: gameId, lastMessage }) =>
    numberedPage(window, {
      total: lastMessage,
      read(first, last) {
        caller.budget?.spend((last - first + 1) * WORK.chatMessage)
        return readMessages(db.sql, { gameId, first, last })
      },
      numberOf: ({ number }) => number,
    }),
})

export const sendMessage = defineOperation({
  description: "Writes in a game's chat, before, during or after play.",
  scope: 'PLAY',
  route: 'POST /games/{gameId}/chat',
  rest: { status: 201 },
  input: {
    gameId,
    text: paragraph(MAX_MESSAGE_LENGTH)
      .min(1)
      .describe(`Up to ${MAX_MESSAGE_LENGTH} characters. \`@name\` tells that fellow player.`),
  },
  output: chatMessage,
  async run({ games, user: author }, { gameId, text }) {
    admitPlayer((await games.load(gameId)).record, author)
    await games.quotas.spend(CHATTING, author.id)

    const id = randomUUID()
    const data = { gameId, messageId: id, from: author.name, text }
    const { result: message } = await games.change(gameId, (draft) => {
      const { record, now: at } = draft
      admitPlayer(record, author)
      const message = { id, number: record.lastMessage + 1, author, text, seq: record.seq, at }
      draft.update({ lastMessage: message.number })
      draft.alsoStore((tx) => insertMessage(tx, gameId, message))
      for (const user of mentionedIn(text, peopleOf(record))) {
        if (user.id !== author.id) draft.notify(chatMention(user.id, data, at))
      }
      return message
    })
    return message
  },
})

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
