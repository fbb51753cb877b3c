import { z } from 'zod'
import { parseInput } from '../../../operations/input.js'
import { flag, list, money, record, whole } from '../../../rules/engine/fields.js'
import { sendMessage, sendMessageInput } from '../../../features/chat/chat.js'
import { exportGame } from '../../../features/games/export/export.js'
import { ledgerOf } from '../../../features/games/export/ledger.js'
import { gameExport } from '../../../features/games/export/record.js'
import { viewGame } from '../../../features/games/read.js'
import type { GameView } from '../../../features/games/views/game.js'
import { unreachableSeats } from '../../../features/notifications/reach.js'
import { bodyOf, type Call, route, type RouteGroup } from '../route.js'
import { figure, moment, numberedQuery, pageOf, showPage, text, user } from '../schemas/common.js'
import { components } from '../schemas/components.js'
import type { TitleSchemas } from '../schemas/titles.js'
import { showComponents, showGame, showMoment, showMove } from '../show.js'
import { inGame } from './act.js'

const chatMessage = record('ChatMessage', "What a player wrote in a game's chat.", {
  id: text('It never changes.'),
  number: whole('From 1 within its game.'),
  author: user,
  text: text('Plain text, never markup.'),
  seq: whole("The game's last move when it was written."),
  at: moment('When it was written.'),
})

const netWorthPoint = record(
  'NetWorthPoint',
  'What every seat was worth as a round began, or as the game ended.',
  {
    round: whole('The round, from 1.'),
    seq: whole('The move in which it happened.'),
    final: flag("Whether this is the game's end."),
    netWorths: list(money('A net worth.'), 'By seat index.'),
  },
)

const atMove = z.object({ seq: figure('A move.') })

function view({ games, caller, id }: Call): Promise<GameView> {
  return viewGame(games, caller, id)
}

export function gameRoutes(schemas: TitleSchemas): RouteGroup {
  const routes = [
    route('GET /games/{id}', {
      operationId: 'game',
      summary: 'Read a game and its open decisions',
      open: true,
      reply: schemas.game,
      serve: async (call) => showGame(await view(call)),
    }),
    route('GET /games/{id}/components', {
      operationId: 'gameComponents',
      summary: "Read a game's board and decks",
      open: true,
      reply: components,
      serve: async (call) => showComponents((await view(call)).localiser),
    }),
    route('GET /games/{id}/moves', {
      operationId: 'moves',
      summary: "List a game's moves, earliest first",
      open: true,
      query: numberedQuery,
      reply: pageOf('Move', schemas.move),
      serve: async (call) => showPage(await (await view(call)).history(call.input), showMove),
    }),
    route('GET /games/{id}/as-of/{seq}', {
      operationId: 'asOf',
      summary: 'Read a game as it stood after any move',
      open: true,
      reply: schemas.moment,
      serve: async (call) => showMoment(await (await view(call)).asOf(parseInput(atMove, call.input).seq)),
    }),
    route('GET /games/{id}/net-worth', {
      operationId: 'netWorthHistory',
      summary: 'Read what each seat was worth, round by round',
      open: true,
      query: numberedQuery,
      reply: pageOf('NetWorthPoint', netWorthPoint),
      serve: async (call) => showPage(await (await view(call)).netWorthHistory(call.input), (point) => point),
    }),
    route('GET /games/{id}/unreachable-seats', {
      operationId: 'unreachableSeats',
      summary: 'List the people whom nothing would tell of their turn',
      open: true,
      reply: list(whole('A seat.'), 'Empty for a spectator, and after the end.'),
      serve: async (call) => unreachableSeats(call.courier, await view(call)),
    }),
    route('GET /games/{id}/chat', {
      operationId: 'chat',
      summary: "List a game's chat, earliest first",
      open: true,
      query: numberedQuery,
      reply: pageOf('ChatMessage', chatMessage),
      serve: async (call) => showPage(await (await view(call)).chat(call.input), (message) => message),
    }),
    route('POST /games/{id}/chat', {
      operationId: 'sendMessage',
      summary: "Write in a game's chat",
      body: bodyOf(sendMessageInput, { text: '`@name` tells that fellow player.' }),
      creates: true,
      reply: chatMessage,
      serve: inGame(sendMessage),
    }),
    route('GET /games/{id}/export', {
      operationId: 'exportGame',
      summary: 'Download the whole record of a game that is over',
      open: true,
      download: 'export.json',
      reply: gameExport.meta({ title: 'GameExport', description: 'What `makler verify` checks.' }),
      serve: ({ games, caller, id }) => exportGame(games, caller, id),
    }),
    route('GET /games/{id}/ledger.csv', {
      operationId: 'ledger',
      summary: "Download a game's payments so far",
      open: true,
      download: 'ledger.csv',
      reply: text('A row for each payment.'),
      serve: ({ games, caller, id }) => ledgerOf(games, caller, id),
    }),
  ]
  return { name: 'Games', description: 'A private game is NOT_FOUND to all but its players.', routes }
}
