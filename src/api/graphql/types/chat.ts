import { MAX_MESSAGE_LENGTH, sendMessage } from '../../../features/chat/chat.js'
import type { ChatMessage } from '../../../features/chat/store.js'
import type { Builder } from '../builder.js'
import { connectionOf, numberedArguments } from '../paging.js'

export function addChat(builder: Builder): void {
  const ChatMessage = builder.objectRef<ChatMessage>('ChatMessage').implement({
    description: "What a player wrote in a game's chat.",
    fields: (t) => ({
      id: t.exposeID('id', { description: 'It never changes.' }),
      number: t.exposeInt('number', { description: 'From 1 within its game. It is also its cursor.' }),
      author: t.expose('author', { type: 'User', description: 'Who wrote it.' }),
      text: t.exposeString('text', { description: 'Plain text, never markup.' }),
      seq: t.exposeInt('seq', { description: "The game's last move when it was written." }),
      at: t.expose('at', { type: 'DateTime', description: 'When it was written.' }),
    }),
  })

  const ChatMessageConnection = connectionOf(builder, {
    name: 'ChatMessage',
    node: ChatMessage,
    description: 'A page of chat, earliest first. Messages of deleted accounts leave it short.',
  })

  builder.objectField('Game', 'chat', (t) =>
    t.field({
      type: ChatMessageConnection,
      description: 'Its chat, which all who see the game may read.',
      args: numberedArguments(t.arg),
      resolve: (game, args) => game.chat(args),
    }),
  )

  const SendMessageInput = builder.inputType('SendMessageInput', {
    description: 'A line of chat.',
    fields: (t) => ({
      gameId: t.id({ required: true, description: 'A game in which you have a seat.' }),
      text: t.string({
        required: true,
        description: `Up to ${MAX_MESSAGE_LENGTH} characters. \`@name\` tells that fellow player.`,
      }),
    }),
  })

  builder.mutationField('sendMessage', (t) =>
    t.field({
      type: ChatMessage,
      description: "Writes in a game's chat, before, during or after play.",
      args: { input: t.arg({ type: SendMessageInput, required: true, description: 'What, and where.' }) },
      resolve: async (_, { input }, context) => sendMessage(context.games, await context.caller(), input),
    }),
  )
}
