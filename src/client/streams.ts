import type { Connection } from './connection.js'
import { GAME, MOVE } from './fields.js'
import { request } from './request.js'
import type { Subscriptions } from './subscriptions.js'
import type { CallOptions, FeedEntry, Game, Move, WebhookBody } from './types.js'

const GAME_CHANGED = `subscription ($gameId: ID!) { game: gameChanged(gameId: $gameId) { ${GAME} } }`
const MOVES = `subscription ($gameId: ID!, $afterSeq: Int) { move: moves(gameId: $gameId, afterSeq: $afterSeq) { ${MOVE} } }`
const FEED = 'subscription ($after: String) { entry: feed(after: $after) { id cursor type body } }'
const FEED_END = '{ feed(last: 0) { pageInfo { endCursor } } }'

interface FeedEnd {
  readonly feed: { readonly pageInfo: { readonly endCursor: string } }
}

export async function* watchGame(
  subscriptions: Subscriptions,
  gameId: string,
  options?: CallOptions,
): AsyncGenerator<Game, void> {
  for await (const { game } of subscriptions.run<{ game: Game }>(GAME_CHANGED, { gameId }, options)) {
    yield game
    if (game.status === 'FINISHED' || game.status === 'ABANDONED') return
  }
}

export async function* moves(
  subscriptions: Subscriptions,
  gameId: string,
  { afterSeq = 0, signal }: CallOptions & { afterSeq?: number } = {},
): AsyncGenerator<Move, void> {
  for await (const { move } of subscriptions.run<{ move: Move }>(MOVES, () => ({ gameId, afterSeq }), {
    signal,
  })) {
    afterSeq = move.seq
    yield move
  }
}

export async function* feed(
  connection: Connection,
  subscriptions: Subscriptions,
  { after, signal }: CallOptions & { after?: string } = {},
): AsyncGenerator<FeedEntry, void> {
  // "From now on" is pinned to a cursor, or a connection lost before the first entry would leave a gap.
  try {
    after ??= (await request<FeedEnd>(connection, FEED_END, {}, { signal })).feed.pageInfo.endCursor
  } catch (error) {
    if (connection.isClosed || signal?.aborted) return
    throw error
  }
  type Sent = Omit<FeedEntry, 'body'> & { body: string }
  for await (const { entry } of subscriptions.run<{ entry: Sent }>(FEED, () => ({ after }), { signal })) {
    after = entry.cursor
    yield { ...entry, body: JSON.parse(entry.body) as WebhookBody }
  }
}
