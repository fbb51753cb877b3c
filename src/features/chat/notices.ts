import { text } from '../../operations/fields.js'
import { defineNotice } from '../../operations/notice.js'
import { gameFields, withLatestSeq } from '../games/notice-context.js'

const data = {
  gameId: gameFields.gameId,
  messageId: text('The message.'),
  from: text('Who wrote it.'),
  text: text('What it says.'),
}

export const chatMention = defineNotice({
  type: 'chat.mention',
  description: "You are mentioned in a game's chat.",
  isPublic: false,
  data,
  webhook: withLatestSeq(data),
  people: {
    kind: () => 'MENTION',
    async word({ messageId, from, text }, { db, recipient }) {
      // The block may have come while the notice waited for a digest.
      const user = { blockedBy: { some: { userId: recipient?.id } } }
      if (recipient && (await db.prisma.chatMessage.count({ where: { id: messageId, user } }))) return null
      return { subject: { en: `${from} mentions you`, ru: `${from} упоминает вас` }, lines: [text] }
    },
  },
})
