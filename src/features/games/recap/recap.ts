import type { Sql } from '../../../infra/database/connect.js'
import { type Budget, WORK } from '../../../operations/budget.js'
import type { Offer } from '../../../rules/engine/offer.js'
import { copyOf } from '../../../rules/engine/position.js'
import { type CoreState, playerAt, type Seat } from '../../../rules/engine/state.js'
import { foldLog } from '../fold.js'
import { type Game, seatAt } from '../game.js'
import type { Games } from '../games.js'
import { readPosition } from '../positions.js'
import type { Move } from '../store/log.js'
import type { GameView } from '../views/game.js'
import { compareHoldings } from './holdings.js'
import { lapsedOrders } from './lapsed-orders.js'
import { recapLines } from './lines.js'
import { CashFlows } from './money.js'
import { ProxyMoves } from './proxy-moves.js'
import type { Recap, RecapHolding, RecapLapse } from './shape.js'
import { tellTrade, tradeOf } from './trades.js'

declare module '../../../operations/feature.js' {
  interface Feature {
    /** Adds to a player's recap what lapsed for them: whatever was stored with a `Draft.recapSeq` above `fromSeq`. */
    readonly lapsedSince?: (sql: Sql, view: GameView, fromSeq: number) => Promise<RecapLapse[]>
  }
}

const MAX_TRADE_LINES = 2

/** What has happened to the reader of a view since move `fromSeq`. Null for a spectator. */
export async function recapOf(
  games: Games,
  game: Game,
  view: GameView,
  fromSeq: number,
  budget?: Budget,
): Promise<Recap | null> {
  const { mySeat: seat, seq: toSeq, localiser } = view
  if (seat === null) return null
  const { sql } = games.db
  budget?.spend(WORK.position)
  budget?.spendOnFold(toSeq - fromSeq)

  const state = await stateAfter(sql, game, fromSeq, budget)
  const before = standingOf(view, state, seat)
  const [flows, proxyMoves] = [new CashFlows(localiser, seat), new ProxyMoves(view)]
  const endings: string[] = []
  const departures: string[] = []
  const trades: Offer[] = []
  const range = { gameId: view.id, first: fromSeq + 1, last: toSeq, share: budget?.share }
  await foldLog(sql, game.title, state, range, {
    beforeEvent(event) {
      const trade = tradeOf(state, event, seat)
      if (trade) trades.push(trade)
    },
    afterEvent(move, index) {
      flows.add(move, index)
      const event = move.events[index]
      if (event?.type === 'finished' || event?.type === 'abandoned')
        endings.unshift(textOf(view, move, index))
      if (event?.type === 'eliminated')
        (event.seat === seat ? endings : departures).push(textOf(view, move, index))
    },
    afterMove: (move) => proxyMoves.add(move),
  })
  const after = standingOf(view, state, seat)

  const others = await Promise.all(
    games.features.map(async ({ lapsedSince }) => (await lapsedSince?.(sql, view, fromSeq)) ?? []),
  )
  const facts = {
    ...compareHoldings(before.holdings, after.holdings),
    movesForMe: proxyMoves.list(),
    lapsed: [...lapsedOrders(localiser, seatAt(game.record, seat), fromSeq), ...others.flat()],
  }
  return {
    fromSeq,
    toSeq,
    cashBefore: before.cash,
    cashAfter: after.cash,
    money: flows.byReason(),
    ...facts,
    lines: recapLines(localiser, {
      ...facts,
      holdingsBefore: before.holdings,
      flows: flows.news(),
      trades: trades.slice(-MAX_TRADE_LINES).map((trade) => localiser.word(tellTrade(trade))),
      endings,
      departures,
    }),
  }
}

/** The last move after move `since` that the reader of a view made themselves. */
export async function lastOwnMove(
  sql: Sql,
  { id, mySeat, seq }: GameView,
  since: number,
): Promise<number | undefined> {
  const [own] = await sql<{ seq: number }[]>`
    SELECT seq FROM moves WHERE game_id = ${id} AND seq > ${since} AND seq <= ${seq}
      AND seat = ${mySeat} AND source = 'PLAYER' ORDER BY seq DESC LIMIT 1`
  return own?.seq
}

/** A copy, which may be folded on. */
async function stateAfter(
  sql: Sql,
  { title, record, match }: Game,
  seq: number,
  budget?: Budget,
): Promise<CoreState> {
  if (seq === 0) return title.initialState(record.seatCount, record.options)
  if (match?.position.seq === seq) return copyOf(match.state)
  return copyOf((await readPosition(sql, title, record, seq, undefined, budget)).state)
}

function standingOf(
  { localiser, over }: GameView,
  state: CoreState,
  seat: Seat,
): { cash: number; holdings: RecapHolding[] } {
  const holdings = localiser.title
    .holdings(state, seat, { seat, gameOver: over })
    .map((holding) => ({ ...holding, label: localiser.word(holding.label) }))
  return { cash: playerAt(state, seat).cash, holdings }
}

function textOf(view: GameView, move: Move, index: number): string {
  return view.move(move).events[index]?.text ?? ''
}
