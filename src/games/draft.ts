import type { User } from '../common/caller.js'
import { secondsAfter } from '../common/clock.js'
import { Refusal } from '../common/refusal.js'
import type { Action } from '../engine/action.js'
import type { Ticket } from '../engine/decision.js'
import { fairDice } from '../engine/dice.js'
import { Match } from '../engine/match.js'
import { AGENDA_VERSION, copyOf } from '../engine/position.js'
import { found, type Seat } from '../engine/state.js'
import type { Title } from '../engine/title.js'
import type { Change } from '../store/commit.js'
import type { MoveSource } from '../store/database.js'
import type { GameRecord } from '../store/game-record.js'
import type { Bookmark, Move } from '../store/log.js'
import { deadlineOf, type Game } from './game.js'
import { noticesOf } from './notices.js'
import { snapshotsDue } from './positions.js'

/** The next version of a game, in the making. Whatever is done to it is stored together or not at all. */
export class Draft implements Game {
  readonly title: Title
  record: GameRecord
  match: Match | null
  private readonly moves: (Move & Bookmark)[] = []

  constructor(
    private readonly base: Game,
    readonly now: Date,
  ) {
    this.title = base.title
    this.record = base.record
    this.match = base.match?.fork() ?? null
  }

  get tickets(): readonly Ticket[] {
    return this.match?.position.agenda.open ?? []
  }

  seat(user: User): Seat {
    const { seats } = this.record
    this.record = { ...this.record, seats: [...seats, { index: seats.length, user, salt: null }] }
    return seats.length
  }

  addSalt(index: Seat, salt: string): void {
    const { seats, salts } = this.record
    const salted = { ...found(seats[index], 'seat'), salt }
    this.record = { ...this.record, seats: seats.with(index, salted), salts: [...salts, salt] }
  }

  start(): Move {
    const { seatCount, options, seed, salts } = this.record
    const { match, events } = Match.start(this.title, seatCount, options, fairDice(seed, salts))
    this.match = match
    this.record = { ...this.record, status: 'ACTIVE', startedAt: this.now }
    return this.log({ seat: null, source: 'SYSTEM', answers: null, action: null, events })
  }

  play({ seat, openedAt }: Ticket, action: Action, source: MoveSource): Move {
    const events = this.started().play(seat, action)
    return this.log({ seat, source, answers: openedAt, action, events })
  }

  resign(seat: Seat): Move {
    const events = this.started().resign(seat)
    return this.log({ seat, source: 'PLAYER', answers: null, action: { kind: 'resign' }, events })
  }

  /** The game that this has become and what to store for it, or null if nothing was done. */
  finish(): { game: Game; change: Change } | null {
    const { title, match, moves } = this
    const before = this.base.record
    if (this.record === before) return null

    const record = { ...this.record, version: before.version + 1 }
    const game = { record, title, match }
    const seats = record.seats.filter((seat) => seat !== before.seats[seat.index])
    const snapshots = match ? snapshotsDue(title, before.seq, match.position) : []
    return { game, change: { record, seats, moves, snapshots, notices: noticesOf(before, game, this.now) } }
  }

  private started(): Match {
    if (!this.match) throw new Refusal('ILLEGAL_ACTION', 'The game has not started.')
    return this.match
  }

  private log(made: Omit<Move, 'seq' | 'at' | 'rules'>): Move {
    const { record, now } = this
    const { position, over } = this.started()
    const { seq, agenda } = position
    // Events may share objects with the state, which a further move of this draft would alter.
    const move = { ...made, events: copyOf(made.events), seq, at: now, rules: this.title.rulesVersion }
    this.moves.push({ ...move, agendaVersion: AGENDA_VERSION, agenda: copyOf(agenda) })

    const at = secondsAfter(now, record.decisionSeconds)
    const deadlines = agenda.open.map(
      ({ seat, askedAt }) => deadlineOf(record, { seat, askedAt }) ?? { seat, askedAt, at },
    )
    this.record = { ...record, seq, deadlines, ...(over && { status: 'FINISHED', finishedAt: now }) }
    return move
  }
}
