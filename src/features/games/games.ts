import { LRUCache } from 'lru-cache'
import type { Budget } from '../../operations/budget.js'
import type { Clock } from '../../infra/clock.js'
import type { Database } from '../../infra/database/database.js'
import type { Quotas } from '../../infra/limits/quotas.js'
import { PubSub } from '../../infra/pubsub.js'
import { Refusal } from '../../operations/refusal.js'
import { IllegalAction } from '../../rules/engine/action.js'
import { fairDice } from '../../rules/engine/dice.js'
import { Match } from '../../rules/engine/match.js'
import type { Position } from '../../rules/engine/position.js'
import type { Title } from '../../rules/engine/title.js'
import { advance } from './automatic/advance.js'
import { Allowances } from './automatic/allowances.js'
import type { Timekeeper } from './clocks/uptime.js'
import type { Draft } from './draft.js'
import { type Game, peopleOf } from './game.js'
import { refusalFor } from './objections.js'
import { readPosition } from './positions.js'
import { noSuchGame } from './refusals.js'
import { commit, commitAlone } from './store/commit.js'
import { type GameRecord, readGame } from './store/game-record.js'
import type { Move } from './store/log.js'

declare module '../../operations/services.js' {
  interface Services {
    readonly games: Games
  }
}

/** Every race has a winner, so only a game under a flood of moves loses this many in a row. */
const MAX_ATTEMPTS = 50
const GAME_ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/

export interface ChangeOptions {
  /** A bound on the automatic moves that follow, in place of the one that the game's accounts have. */
  readonly maxAutomaticMoves?: number
  /** For a run of a held game: the account whose turn it is. */
  readonly runFor?: string
}

/** The way to every game: `load` to read one, `change` to write to it. */
export class Games {
  readonly clock: Clock
  readonly allowances: Allowances
  readonly pubsub: PubSub
  /** Told how long each write of moves took, from the wish to the commit. */
  onMoves: (seconds: number, moves: readonly Move[]) => void = () => undefined
  /** When a change other than a held game's run last began, by `performance.now`. */
  lastChangeAt = -Infinity
  private readonly cache: LRUCache<string, Game>

  constructor(
    readonly db: Database,
    readonly uptime: Timekeeper,
    readonly newSeed: () => string,
    readonly titles: readonly Title[],
    readonly quotas: Quotas,
    cachedGames: number,
  ) {
    this.cache = new LRUCache({ max: cachedGames })
    this.pubsub = new PubSub(db.sql)
    this.clock = uptime.clock
    this.allowances = new Allowances(db.sql, quotas.enforced)
  }

  /**
   * The game as it is now. Another process may have written to it, so the database has the last word. Loads
   * that begin together share their statements.
   */
  async load(id: string, budget?: Budget): Promise<Game> {
    const cached = this.cache.get(id)
    const record = GAME_ID.test(id) && (await readGame(this.db.sql, id, cached?.record.version))
    if (record) return this.remember(await this.restore(record, cached?.match?.position, budget))
    if (!cached) throw noSuchGame()
    return cached
  }

  /**
   * Every move goes through here, whoever makes it. `decide` works on a draft and may be called again, so it
   * must do nothing else. It first gets the cached game, unconfirmed, because the commit checks the version
   * anyway; but a refusal, or a finding that there is nothing to do, counts only on a confirmed one.
   */
  async change<Result>(
    id: string,
    decide: (draft: Draft) => Result,
    { maxAutomaticMoves, runFor }: ChangeOptions = {},
  ): Promise<{ game: Game; result: Result }> {
    const began = performance.now()
    if (!runFor) this.lastChangeAt = began
    const store = runFor ? commitAlone : commit
    const bound = (draft: Draft): number => maxAutomaticMoves ?? this.allowances.boundFor(draft)
    // No clock is read before an outage has been made good.
    await this.uptime.confirm()
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const guess = attempt === 0 ? this.cache.get(id) : undefined
      const base = guess ?? (await this.load(id))
      let outcome: { draft: Draft; result: Result }
      try {
        outcome = advance(base, this.clock(), decide, bound)
      } catch (error) {
        if (guess) continue
        throw error instanceof IllegalAction ? refusalFor(error.objection, base) : error
      }
      const { draft, result } = outcome
      const next = draft.finish()
      if (!next && !guess) return { game: base, result }
      if (next && (await store(this.db.sql, next.change))) {
        if (next.change.moves.length > 0) this.onMoves((performance.now() - began) / 1000, next.change.moves)
        this.pubsub.publish(id, ...peopleOf(next.game.record).map((user) => user.id))
        const game = this.remember(next.game)
        if (draft.automaticMoves > 0) await this.allowances.count(draft, runFor)
        return { game, result }
      }
    }
    throw tooBusy()
  }

  /** For the lobby's writes that a draft cannot express. `write` answers false if it lost a race for the version. */
  async amend(id: string, write: (game: Game) => Promise<boolean>): Promise<void> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      if (await write(await this.load(id))) return this.pubsub.publish(id)
    }
    throw tooBusy()
  }

  titleNamed(id: string): Title | undefined {
    return this.titles.find((title) => title.id === id)
  }

  private async restore(record: GameRecord, cachedPosition?: Position, budget?: Budget): Promise<Game> {
    const title = this.titleNamed(record.title)
    if (!title) throw new Refusal('UNAVAILABLE', "This server does not have this game's title.")
    if (record.seq === 0) return { record, title, match: null }
    const position = await readPosition(this.db.sql, title, record, record.seq, cachedPosition, budget)
    return { record, title, match: new Match(title, position, fairDice(record.seed, record.salts)) }
  }

  private remember(game: Game): Game {
    this.cache.set(game.record.id, game)
    return game
  }
}

function tooBusy(): Refusal {
  return new Refusal('UNAVAILABLE', 'Too many moves are being made in this game at once. Try again.')
}
