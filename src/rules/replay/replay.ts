import { safeDefault } from '../engine/decision.js'
import type { Dice } from '../engine/dice.js'
import type { GameEvent } from '../engine/event.js'
import { ABANDON_REASONS } from '../engine/core-events.js'
import { Match } from '../engine/match.js'
import type { Length } from '../engine/state.js'
import type { Title } from '../engine/title.js'
import { underVersion } from '../engine/versions.js'
import { abbreviate, isSameData } from './compare.js'
import type { RecordedMove } from './record.js'

/** Plays a record again, each move under the rules version that made it, and throws at a move that is wrong. */
export class Replay {
  /** Null until move 1 has been followed. */
  match: Match | null = null
  private version = 1

  constructor(
    private readonly title: Title,
    private readonly seats: number,
    private readonly options: Length,
    private readonly dice: Dice,
  ) {}

  get over(): boolean {
    return this.match?.over ?? false
  }

  follow(move: RecordedMove): void {
    if (this.over) throw new Error('the game was already over')
    this.takeVersion(move.rules)
    const fault = difference(move.events, this.decide(move))
    if (fault !== null) throw new Error(fault)
  }

  /** At an upgrade the position is kept and its questions are asked anew, as on a server. */
  private takeVersion(version: number): void {
    const { title, match } = this
    if (version < 1 || version > title.rulesVersion) {
      throw new Error(
        `its rules version, ${version}, is unknown: this Makler knows ${title.name.en} up to version ${title.rulesVersion}`,
      )
    }
    if (version < this.version)
      throw new Error(`its rules version goes down, from ${this.version} to ${version}`)
    if (match && version > this.version) {
      const state = { ...match.state, replayedVersion: version }
      this.match = new Match(title, { ...match.position, state }, this.dice)
    }
    this.version = version
  }

  private decide({ seat, source, action, events: [first] }: RecordedMove): GameEvent[] {
    const { title, match } = this
    if (seat === null && action === null && source === 'SYSTEM') {
      if (match) return match.abandon(ABANDON_REASONS.find((each) => each === first?.reason) ?? 'operator')
      const started = Match.start(underVersion(title, this.version), this.seats, this.options, this.dice)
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
}

function difference(recorded: readonly GameEvent[], decided: readonly GameEvent[]): string | null {
  const expected = JSON.parse(JSON.stringify(decided)) as GameEvent[]
  for (let index = 0; index < Math.max(recorded.length, expected.length); index++) {
    if (isSameData(recorded[index], expected[index])) continue
    return `event ${index + 1} is ${abbreviate(recorded[index])}, but the rules and the seed give ${abbreviate(expected[index])}`
  }
  return null
}
