import { DAY, secondsAfter } from '../../infra/clock.js'
import type { MoveSource } from '../../infra/database/database.js'
import type { OutboxEvent } from '../../infra/database/outbox.js'
import type { User } from '../../operations/caller.js'
import type { Feature } from '../../operations/feature.js'
import { ordersAfter } from '../../rules/bots/orders.js'
import { type Action, IllegalAction } from '../../rules/engine/action.js'
import type { AbandonReason } from '../../rules/engine/core-events.js'
import { cannotTakeBack } from '../../rules/engine/core-objections.js'
import type { DecisionRef } from '../../rules/engine/decision.js'
import { fairDice } from '../../rules/engine/dice.js'
import { Match } from '../../rules/engine/match.js'
import { AGENDA_VERSION, copyOf } from '../../rules/engine/position.js'
import { NOBODY, type Seat } from '../../rules/engine/state.js'
import type { Title } from '../../rules/engine/title.js'
import { isGiveaway } from '../../rules/mechanics/trade/giveaway.js'
import { clockToKeep, withKeptClock } from './clocks/answered.js'
import { afterMove, withStops } from './clocks/timers.js'
import { accountsOf, type Game, seatAt, undoableMove } from './game.js'
import { announce, report } from './notices.js'
import { snapshotsDue } from './positions.js'
import { causeInPosition } from './rated.js'
import { dateLapses } from './recap/lapsed-orders.js'
import { notStarted } from './refusals.js'
import { newBotMemory, newSeat } from './seating.js'
import type { Change, ExtraWrite } from './store/change.js'
import type { GameRecord, UnratedCause } from './store/game-record.js'
import type { Checkpoint, Move } from './store/log.js'
import type { SeatRecord } from './store/seats.js'

declare module '../../operations/feature.js' {
  interface Feature {
    /**
     * Called during every change to a game: before each automatic move, and after the last. It may make moves of its
     * own, unless the draft is `repaired`. It must be quick, and have no effect outside the draft.
     */
    readonly onChange?: (draft: Draft) => void
  }
}

/** Longer than an account's whole queue takes at the slowest pace. */
const MAX_HOLD_SECONDS = 7 * DAY

/** The next version of a game. All changes to it are stored together or not at all. */
export class Draft implements Game {
  readonly title: Title
  record: GameRecord
  match: Match | null
  /** Set when automatic moves are left for a worker. The game is then held, and its clocks stop. */
  isHeld = false
  /** Set when an automatic move threw. The clocks run, so that a deadline can get the game past it. */
  faulty = false
  /** Set by `repair`. */
  repaired = false
  automaticMoves = 0
  private readonly extraWrites: ExtraWrite[] = []
  private readonly extraNotices: OutboxEvent[] = []
  private readonly moves: (Move & Checkpoint)[] = []
  private activeSeat: Seat

  constructor(
    private readonly base: Game,
    readonly now: Date,
    private readonly features: readonly Feature[] = [],
  ) {
    this.title = base.title
    this.record = base.record
    this.match = base.match?.fork() ?? null
    this.activeSeat = base.match?.state.turn.seat ?? NOBODY
  }

  get changed(): boolean {
    return this.record !== this.base.record || this.extraWrites.length + this.extraNotices.length > 0
  }

  get openDecisions(): readonly DecisionRef[] {
    return this.match?.position.agenda.open ?? []
  }

  /**
   * The move whose recap tells of what happens now, outside the log. Without a move of this draft it is the next one,
   * since a player may have marked the last as seen already.
   */
  get recapSeq(): number {
    return this.record.seq + (this.moves.length > 0 ? 0 : 1)
  }

  update(changes: Partial<GameRecord>): void {
    this.record = { ...this.record, ...changes }
  }

  consultFeatures(): void {
    for (const { onChange } of this.features) onChange?.(this)
  }

  /** Stores a feature's own rows in the same transaction as this change, after the game's rows. */
  alsoStore(write: ExtraWrite): void {
    this.extraWrites.push(write)
  }

  /** Puts notices into the outbox with this change. */
  notify(...notices: Change['notices']): void {
    this.extraNotices.push(...notices)
  }

  /** Updates a game that may be broken. No automatic move is made and no clock is reset: a worker does that later. */
  repair(changes: Partial<GameRecord>): void {
    this.repaired = true
    this.update(changes)
  }

  /** Setting a value that the seat already has does not count as a change. */
  updateSeat(index: Seat, changes: Partial<SeatRecord>): void {
    const seat = seatAt(this.record, index)
    const differs = (Object.keys(changes) as (keyof SeatRecord)[]).some(
      (field) => changes[field] !== seat[field],
    )
    if (differs) this.update({ seats: this.record.seats.with(index, { ...seat, ...changes }) })
  }

  /** Gives the next seat to a person, or to a bot. */
  seat(user: User | null): Seat {
    const { seats, seed } = this.record
    const taken = newSeat(this.title, this.record, seats.length, user)
    this.update({ seats: [...seats, user ? taken : { ...taken, memory: newBotMemory(seed, taken.index) }] })
    return seats.length
  }

  addSalt(index: Seat, salt: string): void {
    this.updateSeat(index, { salt })
    this.update({ salts: [...this.record.salts, salt] })
  }

  /** Records that the player is back: a stand-in leaves, and the count of unattended turns restarts. */
  markPresent(index: Seat): void {
    this.updateSeat(index, { expiries: 0, unattendedTurns: 0, countedRound: 0, keptQuestion: null })
  }

  /** Stops and restarts clocks for the pauses, vacations and offers that there are now. */
  retime(): void {
    const heldUntil = this.isHeld ? secondsAfter(this.now, MAX_HOLD_SECONDS) : undefined
    this.update({ deadlines: withStops(this.record, this.now, heldUntil) })
  }

  /** Gives the empty seats to bots, and makes move 1. */
  start(): Move {
    const { seatCount, options, seed, salts } = this.record
    while (this.record.seats.length < seatCount) this.seat(null)
    const { match, events } = Match.start(this.title, seatCount, options, fairDice(seed, salts))
    this.match = match
    this.update({ status: 'ACTIVE', startedAt: this.now })
    return this.log({ seat: null, source: 'SYSTEM', answers: null, action: null, events })
  }

  play({ seat, kind, openedAt }: DecisionRef, action: Action, source: MoveSource): Move {
    const isLopsided =
      kind === 'offer' && action.kind === 'accept' && isGiveaway(this.title, this.started().state)
    const events = this.started().play(seat, action)
    if (isLopsided) this.unrate('LOPSIDED_TRADE')
    if (source === 'PLAYER') {
      this.markPresent(seat)
      this.updateSeat(seat, { movedByHand: true })
    }
    const { orders } = seatAt(this.record, seat)
    if (kind === 'turn') this.updateSeat(seat, { orders: ordersAfter(orders, action, source === 'PLAYER') })
    if (source === 'BOT') this.started().forgetUndoable(seat)
    else this.allowTakeBack(seat, source)
    return this.log({ seat, source, answers: openedAt, action, events })
  }

  /** Undoes a seat's move. Its question is then the player's own to answer, under the clock that it had. */
  takeBack(seat: Seat, seq: number): Move {
    if (undoableMove(this, seat, this.now) !== seq) throw new IllegalAction(cannotTakeBack({ seq }))
    const isReopened = !this.questionOf(seat)
    const events = this.started().takeBack(seat, seq)
    const action = { kind: 'takeBack', target: String(seq) }
    const move = this.log({ seat, source: 'PLAYER', answers: null, action, events })
    this.markPresent(seat)
    this.updateSeat(seat, { keptQuestion: this.questionOf(seat)?.askedAt ?? null })
    if (isReopened) this.update(withKeptClock(this.record, seat))
    return move
  }

  abandon(reason: AbandonReason): Move {
    const events = this.started().abandon(reason)
    const move = this.log({ seat: null, source: 'SYSTEM', answers: null, action: null, events })
    this.update({ status: 'ABANDONED' })
    return move
  }

  /** Logs a move that was made without the engine. It must be one that ends the game. */
  logLast(move: Move & Checkpoint): void {
    this.moves.push(move)
    this.update({ seq: move.seq })
  }

  resign(seat: Seat): Move {
    const events = this.started().resign(seat)
    return this.log({ seat, source: 'PLAYER', answers: null, action: { kind: 'resign' }, events })
  }

  /** The resulting game and the change to store, or null if nothing was done. */
  finish(): { game: Game; change: Change } | null {
    if (!this.changed) return null
    if (!this.repaired) this.retime()
    const { title, match, moves, isHeld, faulty, repaired, extraWrites, now } = this
    const before = this.base.record
    // Until the automatic moves are done, it is not known who will be needed.
    const { deadlines, notices: questions } =
      isHeld || faulty ? { deadlines: this.record.deadlines, notices: [] } : announce(this, moves, now)
    const notices = [...report(this.base, this, moves, now), ...questions, ...this.extraNotices]

    const dated = this.record.seats.map((seat) => dateLapses(seat, before.seats[seat.index], this.recapSeq))
    const record = { ...this.record, seats: dated, deadlines, version: before.version + 1 }
    const seats = record.seats.filter((seat) => seat !== before.seats[seat.index])
    const snapshots = match ? snapshotsDue(before.seq, match.position) : []
    const held = isHeld ? { userIds: accountsOf(this), since: now } : undefined
    const resumeAt = faulty || repaired ? now : null
    const change = { record, seats, moves, snapshots, notices, extraWrites, resumeAt, held }
    return { game: { record, title, match }, change }
  }

  /** After a move that can be undone, keeps the clock of a question that it closed, or else holds the orders back. */
  private allowTakeBack(seat: Seat, source: MoveSource): void {
    const match = this.started()
    if (match.takeBackSeq(seat) !== match.position.seq) return
    const question = this.questionOf(seat)
    if (!question) this.updateSeat(seat, { answeredClock: clockToKeep(this.record, seat) })
    // A roll by orders would make the move final before the player had seen its result.
    else if (source === 'PLAYER') this.updateSeat(seat, { keptQuestion: question.askedAt })
  }

  private unrate(cause: UnratedCause | null): void {
    if (cause && !this.record.unratedCause) this.update({ unratedCause: cause })
  }

  private questionOf(seat: Seat): DecisionRef | undefined {
    return this.openDecisions.find((each) => each.seat === seat)
  }

  private started(): Match {
    if (!this.match) throw notStarted()
    return this.match
  }

  private log(made: Omit<Move, 'seq' | 'at' | 'rules'>): Move {
    const { record, now } = this
    const { position, over, decisions } = this.started()
    const { seq, agenda } = position
    // Events may share objects with the state, which a further move of this draft would alter.
    const move = { seq, at: now, rules: this.title.rulesVersion, ...made, events: copyOf(made.events) }
    this.moves.push({ agendaVersion: AGENDA_VERSION, agenda: copyOf(agenda), ...move })

    const clocks = afterMove(record, decisions, this.turnsEndedBy(move), now)
    this.update({ seq, ...clocks })
    this.unrate(causeInPosition(record, position.state))
    if (over) this.update({ status: 'FINISHED', finishedAt: now })
    return move
  }

  private turnsEndedBy({ events }: Move): Seat[] {
    const ended: Seat[] = []
    for (const { type, seat } of events) {
      if (type !== 'turnStarted' || typeof seat !== 'number') continue
      ended.push(this.activeSeat)
      this.activeSeat = seat
    }
    return ended
  }
}
