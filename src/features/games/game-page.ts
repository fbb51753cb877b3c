import { id, inRest, list, unchecked } from '../../operations/fields.js'
import type { Call } from '../../operations/operation.js'
import {
  connectionOf,
  keyedPage,
  type KeyedWindow,
  type Keyset,
  Page,
  restPageOf,
} from '../../operations/paging.js'
import { Refusal } from '../../operations/refusal.js'
import { required } from '../../rules/engine/state.js'
import { viewGame } from './read.js'
import { gameShape, gameSummaryShape, type GameView } from './views/game.js'

export interface Slice {
  readonly after: Keyset | null
  readonly limit: number
}

export interface GamePage extends Page<GameView> {
  /** The ids of the games of this page that cannot be shown. */
  readonly unavailable: string[]
  leaveOut(id: string, error: unknown): void
}

const unavailable = list(id('A game.'), 'The games that belong on this page but cannot be shown.')

export const gamePage = inRest(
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

/** A game that cannot be loaded is left out, so that it does not take the page with it. */
export async function pageOfGames(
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
