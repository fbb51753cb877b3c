import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import { defineRate } from '../../infra/limits/quotas.js'
import { WORK } from '../../operations/budget.js'
import type { User } from '../../operations/caller.js'
import { orElse, paragraph } from '../../operations/input.js'
import { defineOperation } from '../../operations/operation.js'
import { numberedPage, numberedPaging, pageOf } from '../../operations/paging.js'
import { admitPlayer, isOrganiser } from '../games/game.js'
import { gameId } from '../games/inputs.js'
import { game } from '../games/read.js'
import type { GameRecord } from '../games/store/game-record.js'
import { storeMentions } from './mentions.js'
import { chatMessage, insertMessage, readMessages } from './store.js'

export const MAX_MESSAGE_LENGTH = 2_000
const CHATTING = defineRate('TOO_MANY_CHAT_MESSAGES', {
  max: 60,
  seconds: 60,
  of: { en: 'chat messages', ru: 'сообщений в чате' },
})

export const chat = defineOperation({
  description:
    "Lists a game's chat, earliest first. All who see the game may read it. Messages of people whom you block are left out.",
  scope: 'OPTIONAL',
  route: 'GET /games/{id}/chat',
  parent: game,
  input: {
    ...numberedPaging,
    peek: orElse(z.boolean(), false).describe(
      'True if no person will see the messages. Otherwise reading a mention of you lets the next one be told at once.',
    ),
  },
  output: pageOf(
    'ChatMessage',
    'A page of chat, earliest first. Messages of deleted or blocked accounts leave it short.',
    chatMessage,
  ),
  run: ({ db, caller, user }, { peek, ...window }, { id: gameId, lastMessage }) =>
    numberedPage(window, {
      total: lastMessage,
      read(first, last) {
        caller.budget?.spend((last - first + 1) * WORK.chatMessage)
        return readMessages(db.sql, { gameId, first, last, readerId: user?.id, isLook: !peek })
      },
      numberOf: ({ number }) => number,
    }),
})

export const sendMessage = defineOperation({
  description: "Writes in a game's chat, before, during or after play, as a player or as its organiser.",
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
    admitWriter((await games.load(gameId)).record, author)
    await games.quotas.spend(CHATTING, author.id)

    const id = randomUUID()
    const { result: message } = await games.change(gameId, (draft) => {
      const { record, now: at } = draft
      admitWriter(record, author)
      const message = { id, number: record.lastMessage + 1, author, text, seq: record.seq, at }
      draft.update({ lastMessage: message.number })
      draft.alsoStore((tx) => insertMessage(tx, gameId, message))
      draft.alsoStore((tx) => storeMentions(tx, record, message))
      return message
    })
    return message
  },
})

function admitWriter(record: GameRecord, user: User): void {
  if (!isOrganiser(record, user)) admitPlayer(record, user)
}
