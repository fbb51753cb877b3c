import { finished, lotDrawn, rolled, turnStarted } from './core-events.js'
import type { Dice } from './dice.js'
import type { EventKind, GameEvent } from './event.js'
import { endingAfterRound } from './length.js'
import type { Agenda, Position } from './position.js'
import { rank } from './ranking.js'
import { type CoreState, required, isPlaying, type Seat, survivors } from './state.js'
import type { AnyStep, Ask, Handler, RuleContext } from './rule-context.js'
import type { Title } from './title.js'

const MAX_CHAIN_LENGTH = 10
/** Far beyond any real move. It turns a rule that loops into an error instead of a hung server. */
const MAX_STEPS_IN_A_MOVE = 100_000

/** The `RuleContext` of one move: it records the events that the rules emit, and runs the agenda's steps. */
export class StepRunner<State extends CoreState, Step extends AnyStep, View> implements RuleContext<
  State,
  Step
> {
  readonly state: State
  readonly events: GameEvent[] = []
  /** The events that reverse those so far, or null if the move cannot be taken back. Set it to `[]` to collect them. */
  reversal: GameEvent[] | null = null
  private readonly agenda: Agenda<Step>
  private scheduled = 0

  constructor(
    private readonly title: Title<State, Step, View>,
    position: Position<State, Step>,
    private readonly dice: Dice,
  ) {
    this.state = position.state
    this.agenda = position.agenda
  }

  emit<Fields>(kind: EventKind<State, Fields>, fields: NoInfer<Fields>): void {
    if (this.reversal) {
      const undo = kind.undo?.(this.state, fields)
      this.reversal = undo ? [...undo, ...this.reversal] : null
    }
    kind.apply(this.state, fields)
    this.events.push({ type: kind.type, ...fields })
  }

  next(...steps: Step[]): void {
    this.agenda.steps.splice(this.scheduled, 0, ...steps)
    this.scheduled += steps.length
  }

  dropSteps(seat: Seat): void {
    const stays = (step: Step): boolean => step.seat !== seat
    this.scheduled = this.agenda.steps.slice(0, this.scheduled).filter(stays).length
    this.agenda.steps = this.agenda.steps.filter(stays)
  }

  roll(seat: Seat, count: number): number[] {
    const dice: number[] = []
    while (dice.length < count) dice.push(this.dice.die(this.state.drawn.dice + dice.length))
    this.emit(rolled, { seat, dice })
    return dice
  }

  lot(seat: Seat, among: number): number {
    const outcome = this.dice.lot(this.state.drawn.lots, among)
    this.emit(lotDrawn, { seat, among, outcome })
    return outcome
  }

  shuffle<Card>(deck: string, cards: readonly Card[]): Card[] {
    return this.dice.shuffle(deck, this.state.drawn.shuffles[deck] ?? 0, cards)
  }

  startChain(): void {
    this.agenda.chain = 0
  }

  extendChain(): boolean {
    return ++this.agenda.chain <= MAX_CHAIN_LENGTH
  }

  win(seat: Seat): void {
    this.finish('victory', seat)
  }

  /** Runs steps until somebody must be asked, and returns the questions: none if the game is over. */
  proceed(): readonly Ask<State, Step>[] {
    const { state, agenda } = this
    for (let budget = MAX_STEPS_IN_A_MOVE; !state.result; budget--) {
      if (budget === 0) throw new Error('The rules do not come to rest')
      this.scheduled = 0
      const step = agenda.steps.shift()
      if (state.departed.length >= state.players.length - 1) this.finish('lastSurvivor')
      else if (!step) this.passTurn()
      else if (step.seat === undefined || isPlaying(state, step.seat)) {
        const questions = this.run(step)
        if (questions.length > 0) return questions
      }
    }
    agenda.steps = []
    return []
  }

  private run(step: Step): readonly Ask<State, Step>[] {
    const handler = handlerOf(this.title, step)
    if (typeof handler === 'function') {
      handler(this, step)
      return []
    }
    const questions = handler.ask(this.state, step)
    if (questions.length > 0) this.agenda.steps.unshift(step)
    else handler.otherwise?.(this, step)
    return questions
  }

  /** The one place where a turn ends. */
  private passTurn(): void {
    const { state } = this
    const later = state.round === 0 ? [] : state.order.slice(state.order.indexOf(state.turn.seat) + 1)
    const sameRound = later.find((seat) => isPlaying(state, seat))
    const ending = sameRound === undefined ? endingAfterRound(state, this.title.roundCap) : null
    if (ending) return this.finish(ending)

    const seat = sameRound ?? required(survivors(state)[0], 'survivor')
    this.emit(turnStarted, { seat, round: sameRound === undefined ? state.round + 1 : state.round })
    this.agenda.actions.fill(0)
    this.title.beginTurn(this, seat)
  }

  private finish(reason: string, winner: Seat | null = null): void {
    this.emit(finished, { reason, standings: rank(this.title, this.state, winner) })
  }
}

export function handlerOf<State extends CoreState, Step extends AnyStep, View>(
  title: Title<State, Step, View>,
  { step }: Step,
): Handler<State, Step, Step> {
  const handlers = title.steps as unknown as Readonly<Record<string, Handler<State, Step, Step>>>
  const handler = handlers[step]
  if (!handler) throw new Error(`Missing handler for ${step}`)
  return handler
}
