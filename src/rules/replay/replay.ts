import { safeDefault } from '../engine/decision.js'
import type { Dice } from '../engine/dice.js'
import type { GameEvent } from '../engine/event.js'
import { Match } from '../engine/match.js'
import { copyOf } from '../engine/position.js'
import type { CoreState, Length } from '../engine/state.js'
import { StepRunner } from '../engine/step-runner.js'
import type { Title } from '../engine/title.js'
import { chanceFault } from './chance.js'
import { abbreviate, isSameData } from './compare.js'
import { foldMove } from './fold.js'
import type { RecordedMove } from './record.js'

/**
 * Follows a record move by move, and throws at one that is wrong. An export has no agenda, so after a move
 * under other rules it is not known what is being asked, and moves are only folded until a turn begins.
 */
export class Replay {
  private readonly state: CoreState
  private match: Match | null = null

  constructor(
    private readonly title: Title,
    seats: number,
    options: Length,
    private readonly dice: Dice,
  ) {
    this.state = title.initialState(seats, options)
  }

  get over(): boolean {
    return this.state.result !== null
  }

  /** Tells whether the move was decided again, rather than just folded. */
  follow(move: RecordedMove): boolean {
    if (this.over) throw new Error('the game was already over')
    const decidable = move.rules === this.title.rulesVersion && (move.seq === 1 || this.match !== null)
    if (decidable) {
      const fault = difference(move.events, this.decide(move))
      if (fault !== null) throw new Error(fault)
      foldMove(this.title, this.state, move)
    } else this.foldCheckingChance(move)
    return decidable
  }

  private decide({ seat, source, action, events: [first] }: RecordedMove): GameEvent[] {
    const { title, state, match } = this
    if (seat === null && action === null && source === 'SYSTEM') {
      if (match) return match.abandon(first?.reason === 'deserted' ? 'deserted' : 'operator')
      const started = Match.start(title, state.players.length, state.options, this.dice)
      this.match = started.match
      return started.events
    }
    if (!match || seat === null || action === null || source === 'SYSTEM') {
      throw new Error('its seat, source and action do not fit together')
    }
    const question = match.questions.find((each) => each.seat === seat)
    if (source === 'TIMEOUT' && !(question && isSameData(action, safeDefault(question)))) {
      throw new Error('a clock that runs out may play only the safe default')
    }
    if (action.kind === 'takeBack') return match.takeBack(seat, Number(action.target))
    return action.kind === 'resign' ? match.resign(seat) : match.play(seat, action)
  }

  private foldCheckingChance(move: RecordedMove): void {
    const { title, state, dice } = this
    const turnBegins = move.events.findLastIndex(({ type }) => type === 'turnStarted')
    this.match = null
    foldMove(title, state, move, {
      beforeEvent(event) {
        const fault = chanceFault(title, state, dice, event)
        if (fault !== null) throw new Error(fault)
      },
      afterEvent: ({ seq, events }, index) => {
        if (index === turnBegins) this.match = this.rejoin(seq, events.slice(index + 1))
      },
    })
  }

  /** A turn begins with nothing left to do, so its agenda follows from the state. */
  private rejoin(seq: number, rest: readonly GameEvent[]): Match | null {
    const { title, state, dice } = this
    const agenda = { steps: [], open: [], actions: state.players.map(() => 0), chain: 0 }
    const position = { seq, state: copyOf(state), agenda }
    const runner = new StepRunner(title, position, dice)
    title.beginTurn(runner, state.turn.seat)
    runner.proceed()
    return difference(rest, runner.events) === null ? new Match(title, position, dice) : null
  }
}

function difference(recorded: readonly GameEvent[], decided: readonly GameEvent[]): string | null {
  const expected = JSON.parse(JSON.stringify(decided)) as GameEvent[]
  for (let index = 0; index < Math.max(recorded.length, expected.length); index++) {
    if (isSameData(recorded[index], expected[index])) continue
    return `event ${index + 1} is ${abbreviate(recorded[index])}, but the rules and the seed give ${abbreviate(expected[index])}`
  }
  return null
}
