import { type Action, findLegal, IllegalAction } from './action.js'
import { abandoned, type AbandonReason, resigned, tookBack } from './core-events.js'
import { cannotTakeBack, gameOver, nothingToDecide, seatAlreadyOut } from './core-objections.js'
import { StepRunner, handlerOf } from './step-runner.js'
import type { Decision, Question, DecisionRef } from './decision.js'
import type { Dice } from './dice.js'
import type { GameEvent } from './event.js'
import { kindOf } from './evolve.js'
import { copyOf, type Position } from './position.js'
import { type CoreState, isPlaying, type Seat } from './state.js'
import type { AnyStep, Ask } from './rule-context.js'
import type { Title } from './title.js'

/** After this many actions in one turn, a seat loses its `aside` choices, so that it cannot stall the game. */
const MAX_ACTIONS_IN_A_TURN = 200
/** Bounds the agenda, which is stored with every move. */
const MAX_UNDOABLE_MOVES = 50

/**
 * A game in memory. Each move changes its position in place and returns the events to record. A refused move
 * changes nothing; to be safe from a rule that throws, or from a write that fails, play on a `fork`.
 */
export class Match<State extends CoreState = CoreState, Step extends AnyStep = AnyStep, View = object> {
  private asked: readonly Ask<State, Step>[] | undefined
  private identified: readonly Decision[] | undefined

  constructor(
    readonly title: Title<State, Step, View>,
    readonly position: Position<State, Step>,
    readonly dice: Dice,
  ) {}

  /** Sets a game up, which is its move 1. */
  static start<State extends CoreState, Step extends AnyStep, View>(
    title: Title<State, Step, View>,
    seats: number,
    options: State['options'],
    dice: Dice,
  ): { match: Match<State, Step, View>; events: GameEvent[] } {
    const agenda = { steps: [], open: [], actions: Array<number>(seats).fill(0), chain: 0 }
    const state = copyOf(title.initialState(seats, options))
    const match = new Match(title, { seq: 0, state, agenda }, dice)
    return { match, events: match.move(null, title.setUp) }
  }

  get state(): State {
    return this.position.state
  }

  get over(): boolean {
    return this.state.result !== null
  }

  /** Who is asked what, with the legal actions. Empty only when the game is over. */
  get questions(): readonly Question[] {
    return this.currentQuestions()
  }

  /** The open questions, each with the move numbers that identify it. */
  get decisions(): readonly Decision[] {
    const { seq, agenda } = this.position
    return (this.identified ??= this.questions.map((question) => {
      const ref = agenda.open.find(({ seat }) => seat === question.seat)
      return { openedAt: ref?.openedAt ?? seq, askedAt: ref?.askedAt ?? seq, ...question }
    }))
  }

  fork(): Match<State, Step, View> {
    return new Match(this.title, copyOf(this.position), this.dice)
  }

  play(seat: Seat, action: Action): GameEvent[] {
    const question = this.currentQuestions().find((each) => each.seat === seat)
    if (!question) throw new IllegalAction(nothingToDecide({ seat }))
    const choice = findLegal(question.actions, action)

    const { actions, steps } = this.position.agenda
    actions[seat] = (actions[seat] ?? 0) + 1
    return this.move(seat, (runner) => {
      if (choice.flow) runner.reversal = []
      else steps.shift()
      choice.perform(runner, action)
    })
  }

  /** The number of the move that a seat may take back now, if there is one. */
  takeBackSeq(seat: Seat): number | null {
    const { undoable, actions } = this.position.agenda
    if ((actions[seat] ?? 0) >= MAX_ACTIONS_IN_A_TURN || !isPlaying(this.state, seat)) return null
    return undoable?.findLast((each) => each.seat === seat)?.seq ?? null
  }

  /** Undoes a seat's latest move by a new one, whose events reverse it. */
  takeBack(seat: Seat, seq: number): GameEvent[] {
    const { agenda } = this.position
    const move = agenda.undoable?.find((each) => each.seq === seq)
    if (!move || this.takeBackSeq(seat) !== seq) throw new IllegalAction(cannotTakeBack({ seq }))
    const others = agenda.undoable?.filter((each) => each !== move)
    const events = this.move(seat, (context) => {
      context.emit(tookBack, { seat, move: seq })
      for (const event of move.reversal) context.emit(kindOf(this.title, event), event)
    })
    agenda.undoable = others
    return events
  }

  /** Makes a seat's moves final, which keeps the agenda small for a seat that will never take one back. */
  forgetUndoable(seat: Seat): void {
    const { agenda } = this.position
    agenda.undoable &&= agenda.undoable.filter((each) => each.seat !== seat)
  }

  resign(seat: Seat): GameEvent[] {
    if (this.over) throw new IllegalAction(gameOver({}))
    if (!isPlaying(this.state, seat)) throw new IllegalAction(seatAlreadyOut({ seat }))
    return this.move(seat, (context) => {
      context.emit(resigned, { seat })
      this.title.resign(context, seat)
    })
  }

  /** Ends the game where it stands. No rule runs. */
  abandon(reason: AbandonReason): GameEvent[] {
    if (this.over) throw new IllegalAction(gameOver({}))
    return this.move(null, (context) => context.emit(abandoned, { reason }))
  }

  private move(mover: Seat | null, begin: (runner: StepRunner<State, Step, View>) => void): GameEvent[] {
    const { agenda } = this.position
    const waiting = agenda.steps[0]
    const runner = new StepRunner(this.title, this.position, this.dice)
    begin(runner)
    this.identified = undefined
    this.asked = this.withinActionLimit(runner.proceed())

    const seq = ++this.position.seq
    const goesOn = agenda.steps[0] === waiting
    const earlier = goesOn ? agenda.open : []
    if (goesOn && mover !== null) this.noteUndoable(seq, mover, runner)
    else agenda.undoable &&= undefined
    agenda.open = this.asked.map(({ seat, kind }): DecisionRef => {
      const same = earlier.find((ref) => ref.seat === seat && ref.kind === kind)
      return same && seat !== mover ? same : { seat, kind, openedAt: seq, askedAt: same?.askedAt ?? seq }
    })
    return runner.events
  }

  /** A secret move can be taken back until its step ends; any other, until a rival's move or an irreversible one. */
  private noteUndoable(seq: number, seat: Seat, { reversal, events }: StepRunner<State, Step, View>): void {
    const { agenda } = this.position
    const kept = (agenda.undoable ?? []).filter((each) => each.secret || (reversal && each.seat === seat))
    if (reversal?.length) {
      const secret = events.some((event) => Object.keys(kindOf(this.title, event).secrets).length > 0)
      kept.push({ seq, seat, secret, reversal })
    }
    agenda.undoable = kept.slice(-MAX_UNDOABLE_MOVES)
  }

  private currentQuestions(): readonly Ask<State, Step>[] {
    if (this.asked) return this.asked
    const step = this.position.agenda.steps[0]
    const handler = step && handlerOf(this.title, step)
    return (this.asked =
      step && typeof handler === 'object' ? this.withinActionLimit(handler.ask(this.state, step)) : [])
  }

  private withinActionLimit(questions: readonly Ask<State, Step>[]): readonly Ask<State, Step>[] {
    const { actions } = this.position.agenda
    if (actions.every((taken) => taken < MAX_ACTIONS_IN_A_TURN)) return questions
    return questions.map((question) =>
      (actions[question.seat] ?? 0) < MAX_ACTIONS_IN_A_TURN
        ? question
        : { ...question, actions: question.actions.filter(({ flow }) => flow !== 'aside') },
    )
  }
}
