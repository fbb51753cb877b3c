import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import { defineRate } from '../../infra/limits/quotas.js'
import { WORK } from '../../operations/budget.js'
import type { User } from '../../operations/caller.js'
import { line, orElse, paragraph } from '../../operations/input.js'
import { defineOperation } from '../../operations/operation.js'
import { numberedPage, numberedPaging, pageOf } from '../../operations/paging.js'
import { admitPlayer, type Game, isOrganiser } from '../games/game.js'
import type { Draft } from '../games/draft.js'
import { gameId } from '../games/inputs.js'
import { game } from '../games/read.js'
import { keyReused } from '../games/refusals.js'
import type { GameRecord } from '../games/store/game-record.js'
import { storeMentions } from './mentions.js'
import { type ChatMessage, chatMessage, insertMessage, readMessageByKey, readMessages } from './store.js'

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
    idempotencyKey: orElse(line(128), null).describe(
      'Sent again with the same key and text, a request gives the same message.',
    ),
  },
  output: chatMessage,
  async run({ db, games, user: author }, { gameId, text, idempotencyKey: key }) {
    let earlier: ChatMessage | undefined
    const load = async (): Promise<Game> => {
      // The game comes first: if a repeat is stored after that, the commit finds a newer version and retries.
      const loaded = await games.load(gameId)
      admitWriter(loaded.record, author)
      if (key !== null) earlier = await readMessageByKey(db.sql, gameId, author, key)
      return loaded
    }
    const asRepeat = (message: ChatMessage): ChatMessage => {
      if (message.text !== text) throw keyReused()
      return message
    }
    await load()
    if (earlier) return asRepeat(earlier)
    await games.quotas.spend(CHATTING, author.id)

    const id = randomUUID()
    const decide = (draft: Draft): ChatMessage => {
      const { record, now: at } = draft
      admitWriter(record, author)
      if (earlier) return asRepeat(earlier)
      const message = { id, number: record.lastMessage + 1, author, text, seq: record.seq, at }
      draft.update({ lastMessage: message.number })
      draft.alsoStore((tx) => insertMessage(tx, gameId, message, key))
      draft.alsoStore((tx) => storeMentions(tx, record, message))
      return message
    }
    return (await games.change(gameId, decide, key === null ? {} : { load })).result
  },
})

function admitWriter(record: GameRecord, user: User): void {
  if (!isOrganiser(record, user)) admitPlayer(record, user)
}
