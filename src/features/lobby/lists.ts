import { z } from 'zod'
import { orElse } from '../../operations/input.js'
import { defineOperation } from '../../operations/operation.js'
import { keyedPaging } from '../../operations/paging.js'
import { gamePage, pageOfGames } from '../games/game-page.js'
import { gameStatus } from '../games/views/terms.js'
import { titleInput } from '../games/views/title.js'
import { listInvitedGames, listOwnGames, listPublicGames } from './list-store.js'

const title = orElse(titleInput, null).describe('Only of this title.')
const count = orElse(z.int32().min(0), null)
const toggle = orElse(z.boolean(), null)

export const publicGames = defineOperation({
  description:
    'Lists public games to join or to watch, newest first. It needs no token. An open game is left out while its host has been away for three days, or a block lies between you and one of its players.',
  scope: 'OPTIONAL',
  route: 'GET /games',
  input: {
    status: orElse(gameStatus, 'OPEN').describe('`OPEN` by default; `ACTIVE` for games to watch.'),
    title,
    seats: count.describe('Only for this many players.'),
    withBots: toggle.describe('Only with bots, or only without.'),
    minDecisionSeconds: count.describe('Only with this much time for a decision, or in the bank.'),
    maxDecisionSeconds: count.describe('Only with at most this much.'),
    ...keyedPaging,
  },
  output: gamePage,
  run: (call, input) =>
    pageOfGames(call, input, (slice) =>
      listPublicGames(call.db.sql, { ...input, readerId: call.user?.id ?? null, now: call.clock() }, slice),
    ),
})

export const myGames = defineOperation({
  description:
    'Lists your games. Those that await you come first, by deadline, then the others in progress, then those that are over.',
  scope: 'READ',
  route: 'GET /me/games',
  input: {
    status: orElse(z.array(gameStatus), null).describe('Only in one of these.'),
    title,
    awaitingMe: toggle.describe('Only those that await you, or only the others.'),
    ...keyedPaging,
  },
  output: gamePage,
  run: (call, input) =>
    pageOfGames(call, input, (slice) => listOwnGames(call.db.sql, call.user.id, input, slice)),
})

export const myInvitations = defineOperation({
  description:
    'Lists the open games to which you are invited, latest first. `joinGame` accepts, with no code.',
  scope: 'READ',
  route: 'GET /me/invitations',
  input: keyedPaging,
  output: gamePage,
  run: (call, input) =>
    pageOfGames(call, input, (slice) => listInvitedGames(call.db.sql, call.user.id, slice)),
})
