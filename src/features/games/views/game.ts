import type { Clock } from '../../../infra/clock.js'
import type { Sql } from '../../../infra/database/connect.js'
import type { BotLevel, Database, GameStatus, Visibility } from '../../../infra/database/database.js'
import { WORK } from '../../../operations/budget.js'
import type { Caller, User } from '../../../operations/caller.js'
import { dateTime, flag, id, list, object, type Shown, text, whole } from '../../../operations/fields.js'
import type { LazyPage, NumberedWindow } from '../../../operations/paging.js'
import type { Question } from '../../../rules/engine/decision.js'
import { commitmentTo } from '../../../rules/engine/dice.js'
import type { Seat } from '../../../rules/engine/state.js'
import { userShape } from '../../accounts/users.js'
import {
  admit,
  awaitedDeadline,
  expiryOf,
  type Game,
  isOrganiser,
  isOver,
  isPaused,
  seatAt,
  seatOf,
  undoableMove,
} from '../game.js'
import { stoppedUntil } from '../clocks/timers.js'
import { netWorthPage, type NetWorthPoint } from '../net-worth.js'
import { readPosition } from '../positions.js'
import { type UnratedReason, whyUnrated } from '../rated.js'
import { seatName } from '../seating.js'
import { ATTACHMENTS } from '../store/attachments.js'
import type { ClockTerms } from '../store/game-record.js'
import { type Move, readMoves } from '../store/log.js'
import { Localiser, type ViewContext } from './context.js'
import { viewTradable } from './decision-texts.js'
import { decisionShape, type DecisionView, type TradableView, viewDecision } from './decision.js'
import { changedFiguresField, type FigureView, viewChangedFigures } from './figures.js'
import { momentShape, MomentView } from './moment.js'
import { type MoveView, viewMove } from './move.js'
import { viewObservation } from './observation.js'
import { ordersShape, type OrdersView, viewOrders } from './orders.js'
import { ratedFields, UNRATED_REASONS } from './rated.js'
import { termFields, visibility } from './terms.js'
import { type TitleView, viewOptions, viewTitle } from './title.js'

const fairness = object('Fairness', 'What it takes to check the dice.', {
  commitment: text('The SHA-256 of the seed, in hex.'),
  salts: list(text('A salt.'), 'What players added after the commitment, in order.'),
  seed: text('In hex; null until the game is over.').nullable(),
})

const { state, ...standing } = momentShape.shape

export const gameSummaryShape = object('GameSummary', 'A game in a list.', {
  id: id('It never changes.'),
  ...termFields,
  visibility,
  ...ratedFields,
  createdAt: dateTime('When it opened.'),
  expiresAt: dateTime('When it is called off unless it has started; null once it is not open.').nullable(),
  startedAt: dateTime('When it filled.').nullable(),
  pausedUntil: dateTime('When its pause ends; null if it is not paused.').nullable(),
  finishedAt: dateTime('When it ended.').nullable(),
  rematchId: id('Its rematch, once a player has asked for one.').nullable(),
  rematchOf: id('The game whose rematch it is.').nullable(),
  leagueId: id('The league that it is a table of.').nullable(),
  organiserId: id('Who runs it without needing a seat: for a league, or for named players.').nullable(),
  mySeat: whole("The reader's seat; null for a spectator.").nullable(),
  awaitsMe: flag('Whether play waits for the reader.'),
  myDeadline: dateTime('By when the reader must answer, if play waits for them.').nullable(),
  myClockStoppedUntil: dateTime(
    'While the clock of `myDeadline` is stopped: when it runs again at the latest.',
  ).nullable(),
  ...standing,
})

export const gameShape = object('Game', 'A game, as the reader may see it.', {
  ...gameSummaryShape.shape,
  figures: changedFiguresField,
  invite: text(
    'Its invite code, shown to its players, unless their token can only read or it has an organiser.',
  ).nullable(),
  invitees: list(
    userShape,
    'Who is invited by name and has not answered. Empty for a spectator, and after the start.',
  ),
  state,
  decisions: list(decisionShape, 'All that are open.'),
  myOrders: ordersShape.describe("The reader's standing orders; null for a spectator.").nullable(),
  takeBackSeq: whole("The reader's move that can be taken back now, if there is one.").nullable(),
  seenSeq: whole('The last move that the reader has marked as seen; null for a spectator.').nullable(),
  fairness,
})

export interface ViewServices {
  readonly db: Database
  readonly clock: Clock
}

/** A game as one caller may see it. It refuses a caller who may not see the game at all. */
export function viewOf({ db, clock }: ViewServices, game: Game, caller: Caller): GameView {
  const { record, title } = game
  const names = record.seats.map((seat) => seatName(seat, caller.language))
  const context = {
    viewer: { seat: admit(record, caller.user), gameOver: isOver(record) },
    localiser: new Localiser(title, record.options, caller.language, names),
  }
  return new GameView(db.sql, game, context, clock(), caller)
}

/** An allow-list of what one caller may read. The game itself is in `#private` fields, so no secret is reachable. */
export class GameView extends MomentView {
  readonly id: string
  readonly name: string | null
  readonly status: GameStatus
  readonly visibility: Visibility
  readonly seatCount: number
  readonly bots: number
  readonly botLevel: BotLevel
  readonly clock: ClockTerms
  readonly createdAt: Date
  readonly startedAt: Date | null
  readonly finishedAt: Date | null
  readonly rematchId: string | null
  readonly rematchOf: string | null
  readonly leagueId: string | null
  readonly organiserId: string | null
  readonly lastMessage: number
  readonly mySeat: Seat | null
  readonly over: boolean
  readonly localiser: Localiser
  readonly #sql: Sql
  readonly #game: Game
  readonly #context: ViewContext
  readonly #readAt: Date
  readonly #caller: Caller

  constructor(sql: Sql, game: Game, context: ViewContext, readAt: Date, caller: Caller) {
    super(game, game.match?.position ?? null, context, readAt)
    const { record } = game
    this.id = record.id
    this.name = record.name
    this.status = record.status
    this.visibility = record.visibility
    this.seatCount = record.seatCount
    this.bots = record.bots
    this.botLevel = record.botLevel
    this.clock = record.clock
    this.createdAt = record.createdAt
    this.startedAt = record.startedAt
    this.finishedAt = record.finishedAt
    this.rematchId = record.rematchId
    this.rematchOf = record.rematchOf
    this.leagueId = record.leagueId
    this.organiserId = record.organiserId
    this.lastMessage = record.lastMessage
    this.mySeat = context.viewer.seat
    this.over = context.viewer.gameOver
    this.localiser = context.localiser
    this.#sql = sql
    this.#game = game
    this.#context = context
    this.#readAt = readAt
    this.#caller = caller
  }

  protected override get seatIdSuffix(): string {
    return ''
  }

  get title(): TitleView {
    return viewTitle(this.#game.title, this.localiser.language, this.localiser.options)
  }

  get options(): object {
    return viewOptions(this.#game.title, this.#game.record.options)
  }

  get figureCount(): number {
    return Object.keys(this.#game.record.options.figures ?? {}).length
  }

  get figures(): FigureView[] {
    // REST words them all, and counts no fields.
    this.#caller.budget?.owe(this.figureCount * WORK.shownFigure)
    return viewChangedFigures(this.localiser)
  }

  get rated(): boolean {
    return this.unratedReason === null
  }

  get unratedReason(): UnratedReason | null {
    return whyUnrated(this.#game.record)
  }

  get unratedReasonText(): string | null {
    const reason = this.unratedReason
    return reason && UNRATED_REASONS[reason][this.localiser.language]
  }

  get invitees(): User[] {
    const { record } = this.#game
    const takesPart = this.mySeat !== null || isOrganiser(record, this.#caller.user)
    if (!takesPart || record.status !== 'OPEN') return []
    return record.invitees.filter((user) => seatOf(record, user) === null)
  }

  get expiresAt(): Date | null {
    return this.#game.record.status === 'OPEN' ? expiryOf(this.#game.record) : null
  }

  /** The number of the move that asked the question which the caller must answer now, if there is one. */
  get question(): number | null {
    return awaitedDeadline(this.#game.record, this.mySeat)?.askedAt ?? null
  }

  get awaitsMe(): boolean {
    return this.question !== null
  }

  get myDeadline(): Date | null {
    return awaitedDeadline(this.#game.record, this.mySeat)?.at ?? null
  }

  get myClockStoppedUntil(): Date | null {
    return stoppedUntil(awaitedDeadline(this.#game.record, this.mySeat), this.#readAt) ?? null
  }

  /** Changes whenever the caller's view does. The game's version would also reveal a rival's change of orders. */
  get fingerprint(): string {
    const { record } = this.#game
    const seats = this.seats.map(({ user, standIn, awayUntil, pauseDays }) => [
      user,
      standIn,
      awayUntil,
      pauseDays,
    ])
    const deadlines = record.deadlines.toSorted((a, b) => a.seat - b.seat).map(({ at }) => at)
    const own = this.mySeat === null ? null : seatAt(record, this.mySeat)
    const attached = ATTACHMENTS.map((each) =>
      record.attached[each.name]?.filter((row) => own && each.concerns(row, own.index)),
    ).flatMap((rows) => rows ?? [])
    const mine = [own?.orders, own?.unattendedTurns, own?.seenSeq, this.question, this.invitees, attached]
    const progress = [
      this.status,
      this.seq,
      this.pausedUntil,
      this.rematchId,
      this.lastMessage,
      record.salts,
      this.name,
      this.unratedReason,
    ]
    return JSON.stringify([progress, seats, deadlines, mine])
  }

  /** The code seats whoever has it, which is more than a read-only token may do. */
  get invite(): string | null {
    // An organiser's table seats only those whom the organiser names.
    if (this.organiserId !== null) return null
    return this.mySeat !== null && this.#caller.scopes.includes('PLAY') ? this.#game.record.invite : null
  }

  get pausedUntil(): Date | null {
    return isPaused(this.#game.record, this.#readAt) ? this.#game.record.pausedUntil : null
  }

  get myOrders(): OrdersView | null {
    const { record, match } = this.#game
    return this.mySeat === null ? null : viewOrders(this.localiser, seatAt(record, this.mySeat), match)
  }

  get takeBackSeq(): number | null {
    return this.mySeat === null ? null : undoableMove(this.#game, this.mySeat, this.#readAt)
  }

  get seenSeq(): number | null {
    return this.mySeat === null ? null : seatAt(this.#game.record, this.mySeat).seenSeq
  }

  /** What a trade may hold now, whoever's turn it is. */
  get tradable(): TradableView[] {
    const { title, match } = this.#game
    const items = match && !match.over ? (title.tradable?.(match.state) ?? []) : []
    return items.map((item) => viewTradable(this.localiser, item))
  }

  get fairness(): Shown<typeof fairness> {
    const { seed, salts } = this.#game.record
    return { commitment: commitmentTo(seed), seed: this.over ? seed : null, salts }
  }

  get decisions(): DecisionView[] {
    const { record, match } = this.#game
    return (
      match?.decisions.map((decision) =>
        viewDecision(this.#context, record, match, decision, this.#readAt),
      ) ?? []
    )
  }

  observation(question?: Question): string | null {
    return viewObservation(this.#game, this.mySeat, this.#caller, question)
  }

  move(move: Move): MoveView {
    return viewMove(this.#context, move)
  }

  /** The moves numbered `first` to `last`. */
  async moves(first: number, last: number): Promise<MoveView[]> {
    const end = Math.min(last, this.seq)
    this.#caller.budget?.spend(Math.max(0, end - first + 1) * WORK.move)
    const moves = await readMoves(this.#sql, this.#game.record.id, first, end)
    return moves.map((move) => this.move(move))
  }

  netWorthHistory(window: NumberedWindow): Promise<LazyPage<NetWorthPoint>> {
    return netWorthPage(this.#sql, this.#game, window, this.#caller.budget)
  }

  async asOf(seq: number): Promise<MomentView> {
    const { budget } = this.#caller
    budget?.spend(WORK.position)
    const { title, record } = this.#game
    const position = await readPosition(this.#sql, title, record, seq, undefined, budget)
    return new MomentView(this.#game, position, this.#context, this.#readAt)
  }
}
