import { setTimeout as sleep } from 'node:timers/promises'
import { LRUCache } from 'lru-cache'
import type { Clock } from '../../infra/clock.js'
import type { Database } from '../../infra/database/database.js'
import { OUTBOX_TOPIC } from '../../infra/database/outbox.js'
import type { Quotas } from '../../infra/limits/quotas.js'
import { PubSub } from '../../infra/pubsub/pubsub.js'
import type { Budget } from '../../operations/budget.js'
import type { Feature } from '../../operations/feature.js'
import { defineRefusal } from '../../operations/refusal.js'
import { IllegalAction } from '../../rules/engine/action.js'
import { fairDice } from '../../rules/engine/dice.js'
import { Match } from '../../rules/engine/match.js'
import type { Position } from '../../rules/engine/position.js'
import type { Title } from '../../rules/engine/title.js'
import { advance } from './automatic/advance.js'
import { Allowances } from './automatic/allowances.js'
import type { Timekeeper } from './clocks/uptime.js'
import type { Draft } from './draft.js'
import { spendOnEdition } from './edition-work.js'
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

/** Some writer wins every conflict, so only a game that is flooded with writes uses up this many attempts. */
const MAX_ATTEMPTS = 50
const BACK_OFF_STEP_MS = 5
const GAME_ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/

const titleMissing = defineRefusal('UNAVAILABLE', 'TITLE_MISSING', {
  en: "This server does not have this game's title.",
  ru: 'Игра, в которую идёт эта партия, на сервере не установлена.',
})

const tooBusy = defineRefusal('UNAVAILABLE', 'GAME_TOO_BUSY', {
  en: 'Too many moves are being made in this game at once. Try again.',
  ru: 'В этой партии делается слишком много ходов одновременно. Попробуйте ещё раз.',
})

export interface ChangeOptions {
  /** Reads the game in place of `Games.load`, before each attempt. The cache is then bypassed. */
  readonly load?: () => Promise<Game>
  /** A bound on the automatic moves that follow, in place of the one that the game's accounts have. */
  readonly maxAutomaticMoves?: number
  /** For a run of a held game: the account whose turn it is. */
  readonly runFor?: string
  /** Of the request that makes the change, whose changes share one bound on automatic moves. */
  readonly budget?: Budget | undefined
}

/** All access to games: `load` reads one, and `change` writes to it. */
export class Games {
  readonly clock: Clock
  readonly allowances: Allowances
  readonly pubsub: PubSub
  /** Told how long each write of moves took, from the request to the commit. */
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
    readonly features: readonly Feature[],
  ) {
    this.cache = new LRUCache({ max: cachedGames })
    this.pubsub = new PubSub(db.sql, uptime.clock)
    this.clock = uptime.clock
    this.allowances = new Allowances(db.sql, quotas.enforced)
  }

  /**
   * The game as it is now. The cached copy is checked against the database, since another process may have written to
   * it. Concurrent loads share their statements.
   */
  async load(id: string, budget?: Budget): Promise<Game> {
    const cached = this.cache.get(id)
    const record = GAME_ID.test(id) && (await readGame(this.db.sql, id, cached?.record.version))
    const latest = record || cached?.record
    if (latest?.options.figures) spendOnEdition(budget, this.titleOf(latest), latest.options)
    if (record) return this.remember(await this.restore(record, cached?.match?.position, budget))
    if (!cached) throw noSuchGame()
    return cached
  }

  /**
   * Every write to one game goes through here. `decide` works on a draft, and is called again if another writer got
   * in first, so it must have no other effect. The first attempt uses the cached game without checking it, since the
   * commit checks the version. If `decide` refuses or changes nothing there, it is run again on a fresh read.
   */
  async change<Result>(
    id: string,
    decide: (draft: Draft) => Result,
    { maxAutomaticMoves, runFor, load, budget }: ChangeOptions = {},
  ): Promise<{ game: Game; result: Result }> {
    const began = performance.now()
    if (!runFor) this.lastChangeAt = began
    const store = runFor ? commitAlone : commit
    const bound = (draft: Draft): number =>
      maxAutomaticMoves ?? this.allowances.boundFor(draft, budget?.automaticMoves)
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      // A random wait spreads out the writers that keep colliding.
      if (attempt > 2) await sleep(Math.random() * attempt * BACK_OFF_STEP_MS)
      // If the server was down, extend the deadlines first, so that nobody times out for it.
      await this.uptime.confirm()
      const guess = attempt === 0 && !load ? this.cache.get(id) : undefined
      const base = guess ?? (await (load ? load() : this.load(id)))
      let outcome: { draft: Draft; result: Result }
      try {
        outcome = advance(base, this.clock(), this.features, decide, bound)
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
        if (next.change.notices.length > 0) this.pubsub.publish(OUTBOX_TOPIC)
        // Extra writes may alter what the record reads, such as its invitees, so the game is then read back.
        // So it is for a new player, who came from the cache of tokens and may have a new name or be a bot by now.
        const readBack =
          next.change.extraWrites.length > 0 || draft.record.seats.length > base.record.seats.length
        if (!readBack && !load) this.remember(next.game)
        budget?.countAutomaticMoves(draft.automaticMoves)
        if (draft.automaticMoves > 0 || draft.isHeld) await this.allowances.count(draft, runFor)
        return { game: readBack ? await this.load(id) : next.game, result }
      }
    }
    throw tooBusy()
  }

  titleNamed(id: string): Title | undefined {
    return this.titles.find((title) => title.id === id)
  }

  titleOf(record: GameRecord): Title {
    const title = this.titleNamed(record.title)
    if (!title) throw titleMissing()
    return title
  }

  private async restore(record: GameRecord, cachedPosition?: Position, budget?: Budget): Promise<Game> {
    const title = this.titleOf(record)
    if (record.seq === 0) return { record, title, match: null }
    const position = await readPosition(this.db.sql, title, record, record.seq, cachedPosition, budget)
    return { record, title, match: new Match(title, position, fairDice(record.seed, record.salts)) }
  }

  private remember(game: Game): Game {
    this.cache.set(game.record.id, game)
    return game
  }
}
