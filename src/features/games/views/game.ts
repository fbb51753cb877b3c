import { z } from 'zod'
import { type Budget, WORK } from '../../../operations/budget.js'
import type { Caller, User } from '../../../operations/caller.js'
import { parseInput } from '../../../operations/input.js'
import {
  lazyNumberedPage,
  type LazyPage,
  numberedPage,
  numberedPaging,
  type Page,
  readPage,
} from '../../../operations/paging.js'
import { Refusal } from '../../../operations/refusal.js'
import { commitmentTo } from '../../../rules/engine/dice.js'
import type { Length, Seat } from '../../../rules/engine/state.js'
import type { Title } from '../../../rules/engine/title.js'
import { type ChatMessage, readMessages } from '../../chat/store.js'
import type { Sql } from '../../../infra/database/connect.js'
import type { GameRecord } from '../store/game-record.js'
import { type Move, readMoves } from '../store/log.js'
import { admit, awaitedDeadline, expiryOf, type Game, isOver, isPaused, seatAt, seatOf } from '../game.js'
import type { Games } from '../games.js'
import { netWorthHistory, type NetWorthPoint } from '../net-worth.js'
import { readPosition } from '../positions.js'
import { nameOf } from '../seating.js'
import { type DecisionView, viewDecision } from './decision.js'
import { MomentView } from './moment.js'
import { type MoveView, viewMove } from './move.js'
import { type OrdersView, viewOrders } from './orders.js'
import { Localiser, type ViewContext } from './context.js'

export const pageInput = z.object(numberedPaging)

export interface Fairness {
  readonly commitment: string
  readonly seed: string | null
  readonly salts: readonly string[]
}

export type GameFacts = Pick<
  GameRecord,
  | 'id'
  | 'status'
  | 'visibility'
  | 'seatCount'
  | 'bots'
  | 'clock'
  | 'createdAt'
  | 'startedAt'
  | 'finishedAt'
  | 'rematchId'
  | 'rematchOf'
>

/** A game as one caller may see it. The game itself stays inside, so whoever holds this can leak nothing. */
export class GameView {
  readonly title: Title
  readonly options: Length
  readonly seq: number
  readonly over: boolean
  /** The caller's seat; null for a spectator. */
  readonly seat: Seat | null
  readonly localiser: Localiser
  readonly now: MomentView
  readonly #sql: Sql
  readonly #game: Game
  readonly #context: ViewContext
  readonly #readAt: Date
  readonly #mayPlay: boolean
  readonly #budget: Budget | undefined

  /** Refuses a caller who may not see the game at all. */
  constructor({ db, clock }: Games, game: Game, { user, language, scopes, budget }: Caller) {
    const { record, title, match } = game
    const names = record.seats.map((seat) => nameOf(seat, language))
    this.seat = admit(record, user)
    this.title = title
    this.options = record.options
    this.seq = record.seq
    this.over = isOver(record)
    this.localiser = new Localiser(title, record.options, language, names)
    this.#sql = db.sql
    this.#game = game
    this.#context = { viewer: { seat: this.seat, gameOver: this.over }, localiser: this.localiser }
    this.#readAt = clock()
    this.#mayPlay = scopes.includes('PLAY')
    this.#budget = budget
    this.now = new MomentView(game, match?.position ?? null, this.#context, this.#readAt)
  }

  get facts(): GameFacts {
    const { record } = this.#game
    const { id, status, visibility, seatCount, bots, clock, createdAt, startedAt, finishedAt } = record
    const { rematchId, rematchOf } = record
    return {
      id,
      status,
      visibility,
      seatCount,
      bots,
      clock,
      createdAt,
      startedAt,
      finishedAt,
      rematchId,
      rematchOf,
    }
  }

  get invitees(): User[] {
    const { record } = this.#game
    if (this.seat === null || record.status !== 'OPEN') return []
    return record.invitees.filter((user) => seatOf(record, user) === null)
  }

  get expiresAt(): Date | null {
    return this.#game.record.status === 'OPEN' ? expiryOf(this.#game.record) : null
  }

  /** The move that asked the question with which play waits for the caller, if it does. */
  get question(): number | null {
    return awaitedDeadline(this.#game.record, this.seat)?.askedAt ?? null
  }

  get deadline(): Date | null {
    return awaitedDeadline(this.#game.record, this.seat)?.at ?? null
  }

  /** Changes when what the caller sees does. The version would also betray a rival's change of orders. */
  get fingerprint(): string {
    const { record } = this.#game
    const { seq, salts, lastMessage } = record
    const seats = this.now.seats.map(({ user, standIn, awayUntil, pauseDays }) => [
      user,
      standIn,
      awayUntil,
      pauseDays,
    ])
    const deadlines = record.deadlines.toSorted((a, b) => a.seat - b.seat).map(({ at }) => at)
    const own = this.seat === null ? null : seatAt(record, this.seat)
    const mine = [own?.orders, own?.unattendedTurns, this.question, this.invitees]
    return JSON.stringify([this.facts, seq, salts, lastMessage, this.pausedUntil, seats, deadlines, mine])
  }

  /** The code seats whoever has it, which is more than a read-only token may do. */
  get invite(): string | null {
    return this.seat !== null && this.#mayPlay ? this.#game.record.invite : null
  }

  get pausedUntil(): Date | null {
    return isPaused(this.#game.record, this.#readAt) ? this.#game.record.pausedUntil : null
  }

  get orders(): OrdersView | null {
    return this.seat === null ? null : viewOrders(this.localiser, seatAt(this.#game.record, this.seat))
  }

  get fairness(): Fairness {
    const { seed, salts } = this.#game.record
    return { commitment: commitmentTo(seed), seed: this.over ? seed : null, salts }
  }

  get decisions(): DecisionView[] {
    const { record, match } = this.#game
    return match?.decisions.map((decision) => viewDecision(this.#context, record, decision)) ?? []
  }

  move(move: Move): MoveView {
    return viewMove(this.#context, move)
  }

  /** The moves numbered `first` to `last`. */
  async moves(first: number, last: number): Promise<MoveView[]> {
    const end = Math.min(last, this.seq)
    this.#budget?.spend(Math.max(0, end - first + 1) * WORK.move)
    const moves = await readMoves(this.#sql, this.#game.record.id, first, end)
    return moves.map((move) => this.move(move))
  }

  history(input: unknown): Promise<Page<MoveView>> {
    return readPage(this.lazyHistory(input))
  }

  lazyHistory(input: unknown): LazyPage<MoveView> {
    return lazyNumberedPage(parseInput(pageInput, input), {
      total: this.seq,
      read: (first, last) => this.moves(first, last),
    })
  }

  chat(input: unknown): Promise<Page<ChatMessage>> {
    const { id: gameId, lastMessage } = this.#game.record
    return numberedPage(parseInput(pageInput, input), {
      total: lastMessage,
      read: (first, last) => {
        this.#budget?.spend((last - first + 1) * WORK.chatMessage)
        return readMessages(this.#sql, { gameId, first, last })
      },
      numberOf: ({ number }) => number,
    })
  }

  netWorthHistory(input: unknown): Promise<Page<NetWorthPoint>> {
    return netWorthHistory(this.#sql, this.#game, parseInput(pageInput, input), this.#budget)
  }

  async asOf(seq: number): Promise<MomentView> {
    if (seq < 1 || seq > this.seq) throw new Refusal('NOT_FOUND', `This game has no move ${seq}.`)
    this.#budget?.spend(WORK.position)
    const position = await readPosition(
      this.#sql,
      this.title,
      this.#game.record,
      seq,
      undefined,
      this.#budget,
    )
    return new MomentView(this.#game, position, this.#context, this.#readAt)
  }
}
