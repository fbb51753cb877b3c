import { setTimeout as sleep } from 'node:timers/promises'
import { defineRefusal, Refusal } from './refusal.js'

/** The units of work that one request may cause. A unit is up to 4 µs of CPU in a cold process. */
export const MAX_WORK = 200_000

/** What each kind of work costs, in units. docs/limits.md lists them, and the `requests` benchmark checks them. */
export const WORK = {
  value: 1,
  object: 3,
  character: 1 / 32,
  view: 30,
  error: 100,
  nestedRead: 100,
  rootField: 1_000,
  adminField: 10_000,
  listRow: 50,
  game: 400,
  editionFigure: 1,
  shownFigure: 5,
  changedGame: 1_000,
  position: 300,
  observation: 1_000,
  review: 2_000,
  move: 10,
  foldedMove: 10,
  chatMessage: 40,
  feedEntry: 20,
  punctuality: 5_000,
  leagueRow: 3,
  seatedMember: 400,
  subscriptionEvent: 100,
  queryCharacter: 1 / 2,
  comparison: 1 / 8,
  compiledField: 60,
} as const

/** Work that counts only towards the sender's share. */
export const SHARED_WORK = {
  request: 500,
  automaticMove: 200,
  pagedMove: 50,
  refusedField: 20,
  restCharacter: 1 / 8,
  /** An entry of a REST page that is worked out in parts. */
  restItem: 300,
  /** Writing a GraphQL reply, for each unit that went into it. */
  replyUnit: 1 / 10,
} as const

/** Towards the share, what a request spends beyond so many units counts several times, so a large one runs slowly. */
const SMALL_REQUEST = 10_000
const LARGE_REQUEST_WEIGHT = 5

/** Work counts towards the rates as one more request for this many units, beyond the first few. */
const UNITS_PER_REQUEST = 1_000
const UNBILLED_UNITS = 2_000
/** One fold never costs more than this, so that the history of a game of any length can be read. */
const MAX_FOLD_WORK = 0.6 * MAX_WORK
/** A subscription pauses after this much work, so that it never has the process to itself. */
const UNITS_BETWEEN_PAUSES = 5_000
const UNITS_PER_MS = 500
/** Past this many mutations, a request rests between them, for as long as the last one took times this, within a bound. */
const UNPACED_MUTATIONS = 5
const REST_PER_MUTATION = 5
const MAX_REST_MS = 100

const tooMuchWork = defineRefusal('LIMIT_EXCEEDED', 'TOO_MUCH_WORK', ({ max }: { max: number }) => ({
  en: `A request may cause at most ${max} units of work. Ask for fewer games, smaller pages or fewer fields.`,
  ru: `Запрос может требовать не больше ${max} единиц работы. Запросите меньше партий, записей или полей.`,
}))

/** The part of a process's time that one sender may take while others are being served. */
export interface WorkShare {
  add(units: number): void
  /** For work that cannot be split, and so holds up everyone while it lasts. */
  addLongPiece(units: number): void
  /** What the next piece of work must wait for, if anything. A large request names itself, and has a queue of its own. */
  turn(largeRequest?: object): Promise<void> | undefined
}

/** Counts the work of one request, refuses it past `MAX_WORK`, and counts it towards its sender's rates. */
export class Budget {
  /** Off for a mutation or a subscription, where a refusal for the rate would hide what has happened. */
  interruptible = true
  /** Those that the request's changes of games have led to so far. */
  automaticMoves = 0
  /** Set once the sender is known. */
  share: WorkShare | undefined
  private spent = 0
  private unbilled = -UNBILLED_UNITS
  private sincePause = 0
  private mutations = 0
  private mutationBegan = 0
  private billing = false
  private exceeded: Refusal | undefined
  private rateLimited: Refusal | undefined

  /**
   * `bill` counts so many requests against the sender's rates, and throws if those were used up before. A query that
   * has to wait is refused if its sender `isDisconnected`.
   */
  constructor(
    private readonly bill: (requests: number) => Promise<unknown>,
    private readonly isDisconnected: () => boolean = () => false,
  ) {}

  get left(): number {
    return MAX_WORK - this.spent
  }

  /** Call it before the work. Once it has refused, it refuses everything, with the same error. */
  spend(units: number): void {
    this.requireRoomFor(units)
    this.owe(units)
  }

  /** Counts work that has begun already. If it was too much, the next `spend` is refused. */
  owe(units: number): void {
    this.share?.add(this.spent > SMALL_REQUEST ? units * LARGE_REQUEST_WEIGHT : units)
    this.count(units)
  }

  /** The same for work that nothing can interrupt. */
  oweAtOnce(units: number): void {
    this.share?.addLongPiece(units)
    this.count(units)
  }

  /** What the request's next field must wait for, if anything. A query that nobody waits for gets no further. */
  turn(): Promise<void> | undefined {
    const turn = this.share?.turn(this.spent > SMALL_REQUEST ? this : undefined)
    if (turn && this.interruptible && this.isDisconnected()) this.exceeded ??= tooMuchWork({ max: MAX_WORK })
    return turn
  }

  /** They have bounds of their own, so they count only towards the sender's share. */
  countAutomaticMoves(moves: number): void {
    this.automaticMoves += moves
    this.share?.add(moves * SHARED_WORK.automaticMove)
  }

  /** Its pages count towards the share as they are read. */
  spendOnFold(moves: number): void {
    const units = moves * WORK.foldedMove
    this.requireRoomFor(Math.min(units, MAX_FOLD_WORK))
    this.count(Math.min(units, MAX_FOLD_WORK))
    this.unbilled += Math.max(0, units - MAX_FOLD_WORK)
  }

  /** For a reply that is streamed: it may be of any size, and only the rates can refuse it. */
  async prepay(units: number): Promise<void> {
    this.unbilled += units
    await this.billNow()
  }

  /** Call it before each mutation, so that a long series of them leaves most of the process to other requests. */
  async paceMutation(): Promise<void> {
    if (++this.mutations > UNPACED_MUTATIONS)
      await sleep(Math.min(MAX_REST_MS, (performance.now() - this.mutationBegan) * REST_PER_MUTATION))
    this.mutationBegan = performance.now()
  }

  /** Gives a subscription a full budget for its next event. It is slowed down where a request would be refused. */
  async renew(signal: AbortSignal): Promise<void> {
    this.interruptible = false
    this.sincePause += this.spent
    this.spent = 0
    this.exceeded = undefined
    if (this.sincePause < UNITS_BETWEEN_PAUSES) return
    const pauseMs = Math.max(
      this.sincePause / UNITS_PER_MS,
      (this.rateLimited?.retryAfterSeconds ?? 0) * 1000,
    )
    this.sincePause = 0
    this.rateLimited = undefined
    await sleep(pauseMs, undefined, { signal }).catch(() => undefined)
  }

  private requireRoomFor(units: number): void {
    if (this.rateLimited && this.interruptible) throw this.rateLimited
    if (this.exceeded || units > this.left) throw (this.exceeded ??= tooMuchWork({ max: MAX_WORK }))
  }

  private count(units: number): void {
    this.spent += units
    this.unbilled += units
    if (this.unbilled >= UNITS_PER_REQUEST && !this.billing) void this.billSoon()
  }

  /** All that is spent in one turn of the event loop is billed together. */
  private async billSoon(): Promise<void> {
    this.billing = true
    await new Promise(setImmediate)
    this.billing = false
    await this.billNow().catch((error: unknown) => {
      if (error instanceof Refusal) this.rateLimited = error
    })
  }

  private async billNow(): Promise<void> {
    const requests = Math.floor(this.unbilled / UNITS_PER_REQUEST)
    if (requests < 1) return
    this.unbilled -= requests * UNITS_PER_REQUEST
    await this.bill(requests)
  }
}
