import { z } from 'zod'
import { id, inRest, list, unchecked } from '../../operations/fields.js'
import { orElse } from '../../operations/input.js'
import { type Call, defineOperation } from '../../operations/operation.js'
import {
  connectionOf,
  keyedPage,
  keyedPaging,
  type KeyedWindow,
  type Keyset,
  Page,
  restPageOf,
} from '../../operations/paging.js'
import { Refusal } from '../../operations/refusal.js'
import { required } from '../../rules/engine/state.js'
import { viewGame } from '../games/read.js'
import { gameShape, gameSummaryShape, type GameView } from '../games/views/game.js'
import { gameStatus } from '../games/views/terms.js'
import { titleInput } from '../games/views/title.js'
import { listInvitedGames, listOwnGames, listPublicGames, type Slice } from './list-store.js'

const title = orElse(titleInput, null).describe('Only of this title.')
const count = orElse(z.int32().min(0), null)
const toggle = orElse(z.boolean(), null)

interface GamePage extends Page<GameView> {
  /** The ids of the games of this page that cannot be shown. */
  readonly unavailable: string[]
  leaveOut(id: string, error: unknown): void
}

const unavailable = list(id('A game.'), 'The games that belong on this page but cannot be shown.')

const gamePage = inRest(
  connectionOf(
    'Game',
    'A page of games. One whose fields fail is null, and the rest of the page stands.',
    gameShape.nullable(),
    { unavailable },
  ),
  restPageOf('Game', 'A page of games.', unchecked(gameSummaryShape), { unavailable }),
  (page: GamePage) => {
    const items = page.nodes.flatMap((game) => {
      try {
        return gameSummaryShape.parse(game)
      } catch (error) {
        page.leaveOut(game.id, error)
        return []
      }
    })
    return { items, pageInfo: page.pageInfo, unavailable: page.unavailable }
  },
)

export const publicGames = defineOperation({
  description: 'Lists public games to join or to watch, newest first. It needs no token.',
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
  run: (call, input) => pageOfGames(call, input, (slice) => listPublicGames(call.db.sql, input, slice)),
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

/** A game that cannot be loaded is left out, so that it does not take the page with it. */
async function pageOfGames(
  { games, caller, log }: Call,
  window: KeyedWindow,
  list: (slice: Slice) => Promise<Keyset[]>,
): Promise<GamePage> {
  const { edges, pageInfo } = await keyedPage(window, (limit) => list({ after: window.after, limit }))
  const unavailable: string[] = []
  const leaveOut = (gameId: string, err: unknown): void => {
    unavailable.push(gameId)
    if (!(err instanceof Refusal)) log.error({ err, gameId }, 'A listed game cannot be shown')
  }
  const views = await Promise.allSettled(edges.map(({ node }) => viewGame(games, caller, node.id)))
  const loaded = edges.flatMap(({ cursor, node }, index) => {
    const view = required(views[index], 'game')
    if (view.status === 'fulfilled') return [{ cursor, node: view.value }]
    leaveOut(node.id, view.reason)
    return []
  })
  return Object.assign(new Page(loaded, pageInfo), { unavailable, leaveOut })
}
