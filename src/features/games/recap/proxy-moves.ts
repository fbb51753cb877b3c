import type { MoveSource } from '../../../infra/database/database.js'
import type { Move } from '../store/log.js'
import type { GameView } from '../views/game.js'
import { MAX_LISTED_MOVES, type Proxy, type Recap } from './shape.js'
import { tellMove } from './story.js'

/** In a person's seat, a bot's move is a stand-in's. */
const PROXIES: Partial<Record<MoveSource, Proxy>> = { ORDERS: 'ORDERS', BOT: 'STAND_IN', TIMEOUT: 'TIMEOUT' }

/** Counts the moves made in the reader's name, and keeps the latest. */
export class ProxyMoves {
  private readonly groups = new Map<Proxy, { count: number; latest: Move[] }>()

  constructor(private readonly view: GameView) {}

  add(move: Move): void {
    const by = PROXIES[move.source]
    if (!by || move.seat !== this.view.mySeat) return
    const { count = 0, latest = [] } = this.groups.get(by) ?? {}
    this.groups.set(by, { count: count + 1, latest: [...latest, move].slice(-MAX_LISTED_MOVES) })
  }

  list(): Recap['movesForMe'] {
    const { view } = this
    return [...this.groups].map(([by, { count, latest }]) => ({
      by,
      count,
      latest: latest.map((move) => ({
        seq: move.seq,
        kind: move.action?.kind ?? '',
        text: tellMove(view.localiser, view.move(move)).join(' '),
      })),
    }))
  }
}
