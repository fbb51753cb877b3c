import { z } from 'zod'
import { pascalCase, upperSnake } from '../../../operations/spelling.js'
import { list, record } from '../../../rules/engine/fields.js'
import type { Title } from '../../../rules/engine/title.js'
import { createGame, createGameInput } from '../../../features/lobby/create.js'
import {
  addSalt,
  addSaltInput,
  joinGame,
  joinGameInput,
  readInvitation,
} from '../../../features/lobby/join.js'
import { declineInvitation, invitePlayer, invitePlayerInput } from '../../../features/lobby/invitations.js'
import { rematch } from '../../../features/lobby/rematch.js'
import { cancelGame, leaveGame, startGame } from '../../../features/lobby/waiting.js'
import { bodyOf, route, type RouteGroup } from '../route.js'
import { text, user } from '../schemas/common.js'
import { terms } from '../schemas/table.js'
import type { TitleSchemas } from '../schemas/titles.js'
import { showGame } from '../show.js'
import { changing, inGame } from './act.js'
import { titleIn } from './titles.js'

const SALT = 'Stirred into the dice.'

export function lobbyRoutes({ titles, titleId, options, game: reply }: TitleSchemas): RouteGroup {
  const routes = [
    route('POST /games', {
      operationId: 'createGame',
      summary: 'Open a game',
      description: 'You take seat 0. It starts when it is full.',
      body: z.discriminatedUnion('title', titles.map(newGame) as [z.ZodObject]),
      creates: true,
      reply,
      async serve({ games, caller, input }) {
        const title = titleIn({ games, id: String(input.title) }).id
        return showGame(await createGame(games, caller, { options: {}, ...input, title }))
      },
    }),
    route('GET /invitations/{id}', {
      operationId: 'invitation',
      summary: 'Read the game behind an invite code',
      open: true,
      reply: record('Invitation', 'What an invite code shows of its game.', {
        gameId: text('The game to join.'),
        title: titleId,
        options,
        ...terms,
        players: list(user, 'Who has joined, by seat.'),
      }),
      async serve({ games, id }) {
        const invitation = await readInvitation(games, id)
        return { ...invitation, title: upperSnake(invitation.title.id) }
      },
    }),
    route('POST /games/{id}/join', {
      operationId: 'joinGame',
      summary: 'Take the next seat',
      body: bodyOf(joinGameInput, { invite: 'The code, which a private game needs.', salt: SALT }),
      reply,
      serve: changing(joinGame),
    }),
    route('POST /games/{id}/salt', {
      operationId: 'addSalt',
      summary: 'Add your own text to the dice, once, before the start',
      body: bodyOf(addSaltInput, { salt: SALT }),
      reply,
      serve: changing(addSalt),
    }),
    route('POST /games/{id}/invitations', {
      operationId: 'invitePlayer',
      summary: 'Invite a user by name',
      body: bodyOf(invitePlayerInput, { name: 'In any case.' }),
      reply,
      serve: changing(invitePlayer),
    }),
    route('POST /games/{id}/decline', {
      operationId: 'declineInvitation',
      summary: 'Turn down an invitation',
      serve: inGame(declineInvitation),
    }),
    route('POST /games/{id}/leave', {
      operationId: 'leaveGame',
      summary: 'Give up your seat before the start',
      serve: inGame(leaveGame),
    }),
    route('POST /games/{id}/start', {
      operationId: 'startGame',
      summary: 'Start a game that you host, with bots in the empty seats',
      reply,
      serve: changing(startGame),
    }),
    route('POST /games/{id}/cancel', {
      operationId: 'cancelGame',
      summary: 'Call off an open game that you host',
      reply,
      serve: changing(cancelGame),
    }),
    route('POST /games/{id}/rematch', {
      operationId: 'rematch',
      summary: 'Open the rematch of a game that is over, or join it',
      reply,
      serve: changing(rematch),
    }),
  ]
  return { name: 'Lobby', description: 'What is done before a game starts.', routes }
}

function newGame({ id, name, seats, options }: Title): z.ZodObject {
  return record(`New${pascalCase(id)}Game`, `The terms of a game of ${name.en}.`, {
    title: z.literal(upperSnake(id)),
    seats: z.int().min(seats.min).max(seats.max).describe('How many will play.'),
    options: options.optional(),
    ...bodyOf(createGameInput, {
      bots: 'Of the seats, how many are bots.',
      clock: 'A time for each decision, 48 hours by default, or a bank.',
      orders: "Every person's starting preset.",
      visibility: 'Private by default.',
      idempotencyKey: 'Sent again with the same key, a request gives the same game.',
    }).shape,
  })
}
